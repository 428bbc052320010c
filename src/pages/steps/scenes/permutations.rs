//! Whole boards, each with the attacks that rule it out.

use super::{Scene, attack_lines, attacking_pairs, board};
use crate::ui::parts::board::Cell;
use crate::ui::texts::Lang;
use maths::board::{Size, Square};
use maths::queens::steps::Permutations;
use maths::stepping::Trace;
use yew::prelude::*;

pub fn scene(t: Lang, search: &Permutations) -> Scene {
    let (size, queens, status) = (Size::square(search.n()), search.queens(), search.status());
    let pairs = attacking_pairs(&queens);
    let first_pair = pairs.first().copied();
    let sentence = match first_pair {
        Some([a, b]) => t.permutation_fails(&status.tried, &t.square(size, a), &t.square(size, b)),
        None if status.is_solution() => t.permutation_passes(&status.tried),
        None if status.is_over => t.permutations_are_over().into(),
        None => t.permutations_start().into(),
    };
    let cell = move |square: Square| Cell {
        mark: first_pair.is_some_and(|pair| pair.contains(&square)).then(|| ("clash", t.attacked())),
        ..Cell::queen_if(queens.contains(&square))
    };
    Scene {
        board: board(t, size, search, attack_lines(first_pair.as_slice()), cell.into()),
        sentence,
        pseudocode: t.permutations_code(),
        beside_code: Html::default(),
    }
}

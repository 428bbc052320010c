//! Compares the right answers with all solutions for the queens.

use crate::Completeness;
use maths::board::{Position, Square, Symmetry};
use maths::queens::{Placement, Reached, Scope, Search};
use std::collections::HashMap;
use std::task::Poll;

/// The side of the largest board on which missing solutions are looked for. Listing all solutions for the
/// next size takes several seconds.
pub const MAX_SIDE: u64 = 14;

/// Identifies a right answer: by the queens' columns from the top, or by the squares of a path in order.
pub type Key = Box<[u32]>;

/// Lists solutions, each with its position number.
pub type Numbered = Vec<(u64, Vec<Square>)>;

fn key_of(solution: &Placement) -> Key {
    solution.columns().iter().map(|&column| u32::from(column)).collect()
}

/// Returns whether no answer is a rotation or reflection of another.
fn are_inequivalent<T>(answers: &HashMap<Key, T>) -> bool {
    answers.keys().all(|key| {
        let solution: Placement = key.iter().map(|&column| column as u8).collect();
        let mut forms = Symmetry::ALL.iter().map(|&symmetry| solution.transformed(symmetry));
        forms.all(|form| form == solution || !answers.contains_key(&key_of(&form)))
    })
}

/// Returns how complete the answers are for this empty board, and the first solutions that they lack, each
/// with its number.
pub fn among<T>(answers: &HashMap<Key, T>, board: &Position, most_named: usize) -> (Completeness, Numbered) {
    let (side, found) = (board.size.rows(), answers.len() as u64);
    let may_be_fundamental = board.blocked.is_empty() && found > 1 && are_inequivalent(answers);
    let (mut total, mut classes, mut named) = (0, 0, Vec::new());
    let (mut search, mut number) = (Search::new(side as usize, Scope::All), 0);
    while search.advance(&mut { u32::MAX }) == Poll::Ready(Reached::Solution) {
        number += 1;
        let solution = search.placement();
        if solution.squares(side).any(|queen| board.blocked.contains(&queen)) {
            continue;
        }
        total += 1;
        classes += u64::from(may_be_fundamental && solution.is_fundamental());
        if named.len() < most_named && !answers.contains_key(&key_of(&solution)) {
            named.push((number, solution.squares(side).collect()));
        }
    }
    match may_be_fundamental && found == classes {
        true => (Completeness { total: classes, missing: 0, are_fundamental: true, spec: None }, Vec::new()),
        false => (Completeness { total, missing: total - found, are_fundamental: false, spec: None }, named),
    }
}

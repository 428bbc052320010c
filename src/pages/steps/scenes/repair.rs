//! Min-conflicts: the attacks that are left, and those on each square of the row under repair.

use super::{Scene, attack_lines, attacking_pairs, board};
use crate::ui::parts::board::Cell;
use crate::ui::texts::Lang;
use maths::board::{Size, Square};
use maths::queens::steps::{Repair, RepairEvent};
use maths::stepping::Trace;
use yew::prelude::*;

fn sentence(t: Lang, search: &Repair, pairs: usize) -> String {
    let name = |square| t.square(Size::square(search.n()), square);
    let event = match search.event() {
        RepairEvent::Start => return t.repair_start().into(),
        RepairEvent::Lifted(square) => return t.queen_lifted(&name(square)),
        RepairEvent::SetUp(number) => t.board_set_up(&u64::from(number)),
        RepairEvent::Moved { from, to } if from == to => t.queen_stays(&name(to)),
        RepairEvent::Moved { to, .. } => t.queen_moved(&name(to)),
    };
    let consequence = match search.status() {
        status if status.is_solution() => t.no_attack_left().into(),
        status if status.is_dead_end() => t.board_given_up().into(),
        _ => t.attacking_pairs(&pairs),
    };
    format!("{event} {consequence}")
}

pub fn scene(t: Lang, search: &Repair) -> Scene {
    let (n, queens, event) = (search.n(), search.queens(), search.event());
    let pairs = attacking_pairs(&queens);
    let (sentence, lines) = (sentence(t, search, pairs.len()), attack_lines(&pairs));
    let (repaired_row, moved) = match event {
        RepairEvent::Lifted(from) => (Some(from.row), None),
        RepairEvent::Moved { to, .. } => (Some(to.row), Some(to)),
        RepairEvent::Start | RepairEvent::SetUp(_) => (None, None),
    };
    let conflicts: Vec<u64> = match repaired_row {
        Some(row) => (0..n).map(|column| search.conflicts_at(Square::new(column, row)) as u64).collect(),
        None => Vec::new(),
    };
    let cell = move |square: Square| {
        let badge = (repaired_row == Some(square.row) && moved != Some(square))
            .then(|| conflicts[square.column as usize]);
        let mark = match badge {
            Some(count) if Some(&count) == conflicts.iter().min() => Some(("offered", t.fewest_attackers())),
            Some(_) => Some(("counted", t.attackers())),
            None if moved == Some(square) => Some(("chosen", t.fewest_attackers())),
            None => pairs.as_flattened().contains(&square).then(|| ("clash", t.attacked())),
        };
        Cell { mark, badge, ..Cell::queen_if(queens.contains(&square)) }
    };
    Scene {
        board: board(t, Size::square(n), search, lines, cell.into()),
        sentence,
        pseudocode: t.repair_code(),
        beside_code: Html::default(),
    }
}

//! The verdict on a position, as a summary.

use crate::ui::parts::panel::{Outcome, Summary};
use crate::ui::texts::Lang;
use maths::board::Position;
use maths::game::{Puzzle, Verdict};
use maths::knight::{Lost, is_move};

fn won(t: Lang, puzzle: Puzzle, position: &Position, number: Option<u64>) -> String {
    let count = position.pieces.len();
    match (puzzle, number, &position.pieces[..]) {
        (Puzzle::Queens, Some(number), _) => t.solved_as(&number),
        (Puzzle::Queens, ..) => t.solved().into(),
        (.., &[first, .., last]) if is_move(first, last) => t.closed_tour_ridden(&count),
        (.., [_]) => t.one_square_tour().into(),
        _ => t.open_tour_ridden(&count),
    }
}

fn lost(t: Lang, position: &Position, reason: Lost) -> String {
    match (reason, position.pieces.first()) {
        (Lost::DeadEnd(square), _) => t.dead_end_on(&square),
        (Lost::AtTheStart(_), None) => t.no_tour().into(),
        (Lost::AtTheStart(_), Some(start)) => format!("{} {}", t.cannot_finish(), t.no_tour_starts_on(start)),
        (Lost::Hopeless(reason), _) => format!("{} {}", t.cannot_finish(), t.hopeless(reason)),
        (Lost::Exhausted, _) => format!("{} {}", t.cannot_finish(), t.every_way_fails()),
    }
}

/// `number` is the position number of a finished board.
pub fn summary(
    t: Lang,
    puzzle: Puzzle,
    position: &Position,
    verdict: &Verdict,
    number: Option<u64>,
) -> Summary {
    let n = position.size.rows();
    let text = match verdict {
        Verdict::Winnable { rest, .. } if rest.is_empty() => won(t, puzzle, position, number),
        Verdict::Winnable { .. } if puzzle == Puzzle::Knight => t.can_finish().into(),
        Verdict::Winnable { ways: None, .. } => t.can_complete().into(),
        Verdict::Winnable { ways: Some(1), .. } => t.one_completion().into(),
        Verdict::Winnable { ways: Some(ways), .. } => t.completions(ways),
        Verdict::Faulty(fault) => t.fault(*fault),
        Verdict::NoCompletion if matches!(n, 2 | 3) => t.no_queens(n).into(),
        Verdict::NoCompletion if position.pieces.is_empty() => t.blocked_for_good().into(),
        Verdict::NoCompletion => t.cannot_complete().into(),
        Verdict::NoTour(reason) => lost(t, position, *reason),
    };
    match verdict {
        Verdict::Winnable { ways, .. } => Summary { outcome: Outcome::Found, count: *ways, text },
        _ => Summary { outcome: Outcome::None, count: (puzzle == Puzzle::Queens).then_some(0), text },
    }
}

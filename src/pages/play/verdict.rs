//! The verdict on a position, as a summary.

use crate::ui::components::panel::{Outcome, Summary};
use crate::ui::texts::Lang;
use maths::Variant;
use maths::board::Position;
use maths::game::Verdict;
use maths::knight::{Features, Lost};

fn won(t: Lang, variant: Variant, position: &Position, number: Option<u64>) -> String {
    let count = position.pieces.len();
    match (variant, number, &position.pieces[..]) {
        (Variant::Queens, Some(number), _) => t.solved_as(&number),
        (Variant::Queens, None, _) => t.solved().into(),
        (Variant::Knight, _, [_]) => t.one_square_tour().into(),
        (Variant::Knight, _, tour) => {
            let features = Features::of(position.size, tour);
            let sentence = if features.is_closed {
                t.closed_tour_completed(&count)
            } else {
                t.open_tour_completed(&count)
            };
            t.with_features(sentence, features)
        }
    }
}

fn winnable(t: Lang, variant: Variant, ways: Option<u64>) -> String {
    match (variant, ways) {
        (Variant::Queens, None) => t.can_complete().into(),
        (Variant::Queens, Some(1)) => t.one_completion().into(),
        (Variant::Queens, Some(ways)) => t.completions(&ways),
        (Variant::Knight, _) => t.can_finish().into(),
    }
}

fn lost(t: Lang, position: &Position, reason: Lost) -> String {
    let name = |square| t.square(position.size, square);
    match (reason, position.pieces.first()) {
        (Lost::DeadEnd(square), _) => t.dead_end_on(&name(square)),
        (Lost::AtTheStart(_), None) => t.no_tour().into(),
        (Lost::AtTheStart(_), Some(&start)) => {
            format!("{} {}", t.cannot_finish(), t.no_tour_starts_on(&name(start)))
        }
        (Lost::Hopeless(reason), _) => format!("{} {}", t.cannot_finish(), t.hopeless(position.size, reason)),
        (Lost::Exhausted, _) => format!("{} {}", t.cannot_finish(), t.every_way_fails()),
    }
}

/// `number` is the position number of a finished board.
pub fn summary(
    t: Lang,
    variant: Variant,
    position: &Position,
    verdict: &Verdict,
    number: Option<u64>,
) -> Summary {
    let n = position.size.rows();
    let text = match verdict {
        Verdict::Winnable { rest, .. } if rest.is_empty() => won(t, variant, position, number),
        Verdict::Winnable { ways, .. } => winnable(t, variant, *ways),
        Verdict::Faulty(fault) => t.fault(position.size, *fault),
        Verdict::NoCompletion if matches!(n, 2 | 3) => t.no_queens(n).into(),
        Verdict::NoCompletion if position.pieces.is_empty() => t.blocked_for_good().into(),
        Verdict::NoCompletion => t.cannot_complete().into(),
        Verdict::NoTour(reason) => lost(t, position, *reason),
    };
    match (verdict, variant) {
        (Verdict::Winnable { ways, .. }, _) => {
            Summary { count: ways.map(|ways| ways.to_string()), ..Outcome::Found.saying(text) }
        }
        (_, Variant::Queens) => Outcome::None.saying(text).counting(0),
        (_, Variant::Knight) => Outcome::None.saying(text),
    }
}

/// In place of a verdict that is about an earlier text.
pub fn outdated(t: Lang) -> Summary {
    Outcome::Unknown.saying(t.board_from_before())
}

//! Turns the verdict on a position into a panel's summary.

use crate::ui::components::panel::{Outcome, Summary};
use locale::Lang;
use maths::Variant;
use maths::board::Position;
use maths::game::Verdict;

/// Returns the summary for a verdict. `number` is the position number of a solved board of queens.
pub fn summary(
    t: Lang,
    variant: Variant,
    position: &Position,
    verdict: &Verdict,
    number: Option<u64>,
) -> Summary {
    let text = t.verdict(variant, position, verdict, number);
    match (verdict, variant) {
        (Verdict::Winnable { ways, .. }, _) => {
            Summary { count: ways.map(|ways| ways.to_string()), ..Outcome::Found.with_text(text) }
        }
        (_, Variant::Queens) => Outcome::None.with_text(text).with_count(0),
        (_, Variant::Knight) => Outcome::None.with_text(text),
    }
}

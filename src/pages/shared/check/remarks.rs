//! Makes the summary and the notes of a panel that shows one checked answer.

use super::texts::CheckTexts;
use crate::pages::shared::addresses::game_address;
use crate::ui::components::controls::{button, group, paragraph};
use crate::ui::components::panel::{Outcome, PanelContext, Summary};
use checker::Answer;
use checker::messages::CheckedAnswer;
use locale::Lang;
use maths::game::Fault;
use maths::{Variant, queens};
use yew::Html;

/// Adds what only a checked answer has to the summary of its position.
pub fn answer_summary(t: Lang, checked: &CheckedAnswer, of_position: Summary) -> Summary {
    let verdict = Some(checked.answer.grade.name());
    Summary { text: checked.summary(t, of_position.text), verdict, ..of_position }
}

/// Shows how the answer was read, and the offer to put it on the open board.
pub fn answer_notes(panel: &PanelContext, checked: &CheckedAnswer) -> Html {
    let (t, variant) = (panel.lang, checked.variant);
    let offer = checked.on_open_board().map(|position| {
        let label = match variant {
            Variant::Queens => t.put_queens_on(&position.pieces.len(), &position.size),
            Variant::Knight => t.put_path_on(&position.size),
        };
        group(
            "row",
            vec![button(&label, Some(panel.open_callback(move |()| game_address(variant, &position))))],
        )
    });
    group("stack", offer.into_iter().chain([paragraph("aside", &checked.notes(t))]).collect())
}

/// Returns the summary that stands in place of a verdict on an earlier text.
pub fn outdated_summary(t: Lang) -> Summary {
    Outcome::Unknown.with_text(t.board_from_before())
}

/// Tells whether a game can hold this answer.
pub fn is_playable(variant: Variant, answer: &Answer) -> bool {
    let position = &answer.position;
    position.size.long_side() <= variant.max_side()
        && answer.stray_numbers.is_empty()
        && !matches!(answer.fault, Some(Fault::Queens(queens::Fault::Twice(_))))
        && position.pieces.len() as u64 <= position.size.area() + 1
}

//! Puts into words the answer to the last click, where the summary does not give it.

use super::playing::Playing;
use super::texts::PlayTexts;
use crate::pages::shared::game::reply::reply_text;
use crate::ui::texts::ShellTexts;
use locale::Lang;
use maths::Variant;
use maths::game::Hint;

/// Returns the text of the latest reply, or else of the hint. Without either, a game that is just
/// beginning gets its goal.
pub fn remark(t: Lang, Playing { variant, history, findings, reply, .. }: &Playing) -> String {
    let position = history.present();
    let name = |square| t.square(position.size, square);
    if let Some(reply) = *reply {
        return reply_text(t, *variant, position, reply);
    }
    match (findings.hint, variant) {
        (Some(Hint::Play(square)), _) => t.hint_play(&name(square)),
        (Some(Hint::TakeBack(square)), Variant::Queens) => t.hint_remove(&name(square)),
        (Some(Hint::TakeBack(square)), Variant::Knight) => t.hint_take_back(&name(square)),
        (Some(Hint::TakeBackFirst(square)), _) => t.hint_remove_several(&name(square)),
        (Some(Hint::NoSolution), Variant::Queens) => t.hint_no_solution().into(),
        (Some(Hint::NoSolution), Variant::Knight) => t.no_tour().into(),
        (None, _) if position.pieces.len() > 1 => String::new(),
        (None, Variant::Queens) => t.queens_play_goal().into(),
        (None, Variant::Knight) => t.goal_of_knight().into(),
    }
}

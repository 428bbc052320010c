//! The answer to the last click that the summary does not give.

use super::playing::Playing;
use super::reply::Reply;
use super::texts::PlayTexts;
use crate::pages::shared::givens::GivensTexts;
use crate::ui::texts::RefusalTexts;
use locale::Lang;
use maths::Variant;
use maths::board::Position;
use maths::game::Hint;
use maths::knight::is_move;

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
        (None, _) => String::new(),
    }
}

pub fn reply_text(t: Lang, variant: Variant, position: &Position, reply: Reply) -> String {
    let name = |square| t.square(position.size, square);
    match reply {
        Reply::Rejected(square) => {
            match (variant, position.blocked.contains(&square), position.pieces.last()) {
                (Variant::Knight, true, _) => t.is_a_hole(&name(square)),
                (Variant::Queens, true, _) => t.is_blocked(&name(square)),
                (_, _, Some(&at)) if !position.pieces.contains(&square) && !is_move(at, square) => {
                    t.is_no_move_from(&name(square), &name(at))
                }
                _ => t.is_taken(&name(square)),
            }
        }
        Reply::AsksToTakeBack(square, moves) => t.confirm_take_back(&name(square), &moves),
        Reply::TookBack(moves) => t.took_back(&moves),
    }
}

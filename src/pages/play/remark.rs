//! The answer to the last click that the summary does not give.

use super::playing::{Playing, Reply};
use crate::ui::texts::Lang;
use maths::game::{Hint, Puzzle};

pub fn remark(t: Lang, Playing { puzzle, history, findings, reply, .. }: &Playing) -> String {
    let position = history.present();
    let name = |square| t.square(position.size, square);
    match (*reply, findings.hint, puzzle) {
        (Some(Reply::Rejected(square)), ..) => match position.pieces.last() {
            _ if position.blocked.contains(&square) && *puzzle == Puzzle::Knight => {
                t.is_a_hole(&name(square))
            }
            _ if position.blocked.contains(&square) => t.is_blocked(&name(square)),
            Some(&at) if !position.pieces.contains(&square) => t.is_no_move_from(&name(square), &name(at)),
            _ => t.is_taken(&name(square)),
        },
        (Some(Reply::AsksToTakeBack(square, moves)), ..) => t.confirm_take_back(&name(square), &moves),
        (Some(Reply::TookBack(moves)), ..) => t.took_back(&moves),
        (_, Some(Hint::Play(square)), _) => t.hint_play(&name(square)),
        (_, Some(Hint::TakeBack(square)), Puzzle::Queens) => t.hint_remove(&name(square)),
        (_, Some(Hint::TakeBack(square)), Puzzle::Knight) => t.hint_take_back(&name(square)),
        (_, Some(Hint::TakeBackFirst(square)), _) => t.hint_remove_several(&name(square)),
        (_, Some(Hint::NoSolution), Puzzle::Queens) => t.hint_no_solution().into(),
        (_, Some(Hint::NoSolution), Puzzle::Knight) => t.no_tour().into(),
        (None, None, _) => String::new(),
    }
}

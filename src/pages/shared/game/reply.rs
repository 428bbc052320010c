//! Tells the player what came of a touch, where the board alone does not show it.

use super::texts::GameTexts;
use crate::pages::shared::givens::GivensTexts;
use locale::Lang;
use maths::Variant;
use maths::board::{Position, Square};
use maths::game::History;
use maths::knight::is_move;
use requests::RefusalTexts;

/// Says what came of a touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// No piece may go to this square.
    Rejected(Square),
    /// Touching this square again takes back that many moves.
    AsksToTakeBack(Square, usize),
    /// The touch has taken back that many moves.
    TookBack(usize),
}

impl Reply {
    /// Plays `next`, the position that a touch on `square` leads to, and returns the reply if one is needed.
    ///
    /// A slip of the finger must not cost a long path. So taking back several moves needs a second touch, unless
    /// `is_meant` says that the first is certain. `earlier` is the reply to the touch before.
    pub fn to_touch(
        history: &mut History,
        square: Square,
        next: Position,
        earlier: Option<Self>,
        is_meant: bool,
    ) -> Option<Self> {
        let taken_back = history.present().pieces.len().saturating_sub(next.pieces.len());
        let question = Some(Self::AsksToTakeBack(square, taken_back));
        if taken_back > 1 && earlier != question && !is_meant {
            return question;
        }
        history.play(next);
        (taken_back > 1).then_some(Self::TookBack(taken_back))
    }

    /// Returns the squares of the moves that a second touch would take back, the last move first.
    pub fn moves_at_stake(reply: Option<Self>, position: &Position) -> Vec<Square> {
        let count = if let Some(Self::AsksToTakeBack(_, moves)) = reply { moves } else { 0 };
        position.pieces.iter().rev().take(count).copied().collect()
    }
}

/// Puts a reply into words.
pub fn reply_text(t: Lang, variant: Variant, position: &Position, reply: Reply) -> String {
    let name = |square| t.square(position.size, square);
    match reply {
        Reply::Rejected(square) => {
            match (variant, position.blocked.contains(&square), position.pieces.last()) {
                (Variant::Knight, true, _) => t.is_a_hole(&name(square)),
                (Variant::Queens, true, _) => t.is_blocked(&name(square)),
                (Variant::Knight, false, Some(&at))
                    if !position.pieces.contains(&square) && !is_move(at, square) =>
                {
                    t.is_no_move_from(&name(square), &name(at))
                }
                (Variant::Queens | Variant::Knight, false, _) => t.is_taken(&name(square)),
            }
        }
        Reply::AsksToTakeBack(square, moves) => t.confirm_take_back(&name(square), &moves),
        Reply::TookBack(moves) => t.took_back(&moves),
    }
}

//! Decides which panel the checker's report gets.

use super::batch::BatchRequest;
use super::remarks::is_playable;
use crate::pages::framework::descriptor::{Checked, Request};
use crate::pages::shared::addresses::{game_address, game_path};
use crate::request::Address;
use checker::messages::CheckedAnswer;
use checker::{Assumptions, Judged, Report};

/// Makes the request for a game that begins with an answer. The page that shows the form supplies it.
pub type OpenGame = fn(CheckedAnswer) -> Box<dyn Request>;

/// Chooses the panel for a report. One answer opens as a game, if a game can hold it. No address holds the
/// other results.
pub fn panel_for(
    Assumptions { variant, open_board, .. }: Assumptions,
    Report { judged, left_out }: Report,
    open_game: OpenGame,
) -> Checked {
    let bare_address = Address::new(game_path(variant));
    let checked = match judged {
        Judged::One(answer) => CheckedAnswer { variant, answer, left_out, open_board },
        Judged::Several(batch) => {
            return Checked {
                address: bare_address,
                request: Box::new(BatchRequest { variant, batch, left_out }),
            };
        }
    };
    if !is_playable(variant, &checked.answer) {
        return Checked { address: bare_address, request: Box::new(checked) };
    }
    Checked { address: game_address(variant, &checked.answer.position), request: open_game(checked) }
}

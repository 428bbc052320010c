//! Games, from an address or from a checked answer, and back.

use crate::request::parameters::square_list;
use crate::request::{Address, BLOCKED, HOLES, Parameters, QUEENS, Refusal};
use checker::messages::CheckedAnswer;
use maths::Variant;
use maths::board::Position;

pub const HELP: &str = "help";

pub const fn path(variant: Variant) -> &'static str {
    match variant {
        Variant::Queens => "/queens/play",
        Variant::Knight => "/knight/play",
    }
}

pub struct GameRequest {
    pub variant: Variant,
    pub position: Position,
    pub wants_aids: bool,
    /// If the position comes from an answer.
    pub checked: Option<CheckedAnswer>,
}

impl GameRequest {
    pub fn read(variant: Variant, parameters: &mut Parameters) -> Result<Self, Refusal> {
        let position = match variant {
            Variant::Queens => parameters.queens_position(variant.max_side())?,
            Variant::Knight => {
                let spec = parameters.board_with_holes(variant.max_side())?;
                let size = spec.size;
                Position { size, pieces: parameters.squares("moves", size)?, blocked: spec.holes().to_vec() }
            }
        };
        Ok(Self { variant, position, wants_aids: parameters.flag_or(HELP, true)?, checked: None })
    }
}

/// The board of the game at this address, with its blocked squares.
pub fn empty_board_of(variant: Variant, address: &Address) -> Option<Position> {
    Some(GameRequest::read(variant, &mut Parameters::new(address)).ok()?.position.first(0))
}

/// Sets the parameters that change during a game.
pub fn write_position(variant: Variant, position: &Position, address: &mut Address) {
    let (pieces, blocked) = match variant {
        Variant::Queens => (QUEENS, BLOCKED),
        Variant::Knight => ("moves", HOLES),
    };
    address.set(pieces, square_list(&position.pieces));
    address.set(blocked, square_list(&position.blocked));
}

pub fn address(variant: Variant, position: &Position) -> Address {
    let page = Address::new(path(variant));
    let mut address = match variant {
        Variant::Queens => page.with("n", position.size.rows()),
        Variant::Knight => page.with("board", position.size),
    };
    write_position(variant, position, &mut address);
    address
}

//! Makes and reads the addresses by which one page leads to another.

use maths::Variant;
use maths::board::square_list;
use maths::board::{Position, Size};
use requests::{Address, BLOCKED, HOLES, MOVES, Parameters, QUEENS, Refusal};

/// The path of the page that builds a solution by formula.
pub const FORMULA_PATH: &str = "/queens/build";

/// Returns the path of the page with games.
pub const fn game_path(variant: Variant) -> &'static str {
    match variant {
        Variant::Queens => "/queens/play",
        Variant::Knight => "/knight/play",
    }
}

/// Returns the path of the page that checks a program's output.
pub const fn check_path(variant: Variant) -> &'static str {
    match variant {
        Variant::Queens => "/queens/check",
        Variant::Knight => "/knight/check",
    }
}

/// Returns the address at which Steps shows backtracking on this board.
pub fn steps_address(variant: Variant, size: Size) -> Address {
    match variant {
        Variant::Queens => Address::new("/queens/steps").with("n", size.rows()),
        Variant::Knight => Address::new("/knight/steps").with("board", size),
    }
}

/// Returns the address at which Steps shows this step of backtracking, beside the Python program.
pub fn moment_address(variant: Variant, size: Size, step: u64) -> Address {
    steps_address(variant, size).with("code", "python").with("step", step)
}

/// Sets the parameters that change during a game.
pub fn write_position(variant: Variant, position: &Position, address: &mut Address) {
    let (pieces, blocked) = match variant {
        Variant::Queens => (QUEENS, BLOCKED),
        Variant::Knight => (MOVES, HOLES),
    };
    address.set(pieces, square_list(&position.pieces));
    address.set(blocked, square_list(&position.blocked));
}

/// Returns the address of a game that begins at this position.
pub fn game_address(variant: Variant, position: &Position) -> Address {
    let page = Address::new(game_path(variant));
    let mut address = match variant {
        Variant::Queens => page.with("n", position.size.rows()),
        Variant::Knight => page.with("board", position.size),
    };
    write_position(variant, position, &mut address);
    address
}

/// Reads the position of a game: its board, its pieces and its blocked squares.
pub fn read_position(variant: Variant, parameters: &mut Parameters) -> Result<Position, Refusal> {
    Ok(match variant {
        Variant::Queens => parameters.queens_position(variant.max_side())?,
        Variant::Knight => {
            let spec = parameters.board_with_holes(variant.max_side())?;
            let size = spec.size;
            Position { size, pieces: parameters.squares(MOVES, size)?, blocked: spec.holes().to_vec() }
        }
    })
}

//! Makes the request for a game, from an address or from a checked answer.

use crate::pages::shared::addresses::read_position;
use crate::pages::shared::check::CheckedAnswer;
use maths::Variant;
use maths::board::Position;
use requests::{Parameters, Refusal};

/// The name of the parameter that turns the aids off with `help=0`.
pub const HELP: &str = "help";

pub struct GameRequest {
    pub variant: Variant,
    pub position: Position,
    pub wants_aids: bool,
    /// The checked answer that the position comes from, if it comes from one.
    pub checked: Option<CheckedAnswer>,
}

impl GameRequest {
    pub fn read(variant: Variant, parameters: &mut Parameters) -> Result<Self, Refusal> {
        let position = read_position(variant, parameters)?;
        Ok(Self { variant, position, wants_aids: parameters.flag_or(HELP, true)?, checked: None })
    }
}

impl From<CheckedAnswer> for GameRequest {
    fn from(checked: CheckedAnswer) -> Self {
        let (variant, position) = (checked.report.variant, checked.answer.position.clone());
        Self { variant, position, wants_aids: true, checked: Some(checked) }
    }
}

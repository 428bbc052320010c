use crate::request::{Address, Parameters, Refusal};
use maths::board::{Size, Square};
use maths::knight::{Ending, MAX_SIDE};

pub const PATH: &str = "/knight/tour";

#[derive(Clone, Copy)]
pub struct TourRequest {
    pub size: Size,
    pub start: Square,
    pub ending: Ending,
    /// A step, from 1.
    pub at: Option<u64>,
}

impl TourRequest {
    pub fn read(parameters: &mut Parameters) -> Result<Self, Refusal> {
        let size = parameters.board(MAX_SIDE)?;
        Ok(Self {
            size,
            start: parameters.start(size)?,
            ending: if parameters.flag("closed")? { Ending::Closed } else { Ending::Open },
            at: parameters.number("at", 1..=size.area())?,
        })
    }
}

pub fn address(size: Size, start: Square, ending: Ending) -> Address {
    let mut address = Address::new(PATH).with("board", size).with("start", start);
    address.set_flag("closed", ending == Ending::Closed);
    address
}

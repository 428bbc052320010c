use crate::request::{Address, Parameters, Refusal};
use maths::board::{Size, Square};
use maths::knight::{Ending, MAX_SIDE};

pub const PATH: &str = "/knight/tour";

/// How a tour is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Drawing {
    Lines,
    Numbers,
    Both,
}

pub const DRAWINGS: [Drawing; 3] = [Drawing::Lines, Drawing::Numbers, Drawing::Both];
pub const DRAWING_NAMES: [&str; 3] = ["lines", "numbers", "both"];

#[derive(Clone, Copy)]
pub struct TourRequest {
    pub size: Size,
    pub start: Square,
    pub ending: Ending,
    /// A step, from 1.
    pub at: Option<u64>,
    pub drawing: Option<Drawing>,
}

impl TourRequest {
    pub fn read(parameters: &mut Parameters) -> Result<Self, Refusal> {
        let size = parameters.board(MAX_SIDE)?;
        Ok(Self {
            size,
            start: parameters.start(size)?,
            ending: if parameters.flag("closed")? { Ending::Closed } else { Ending::Open },
            at: parameters.number("at", 1..=size.area())?,
            drawing: parameters.choice("show", &DRAWING_NAMES)?.map(|index| DRAWINGS[index]),
        })
    }
}

pub fn address(size: Size, start: Square, ending: Ending) -> Address {
    let mut address = Address::new(PATH).with("board", size).with("start", start);
    address.set_flag("closed", ending == Ending::Closed);
    address
}

pub fn write_drawing(drawing: Option<Drawing>, address: &mut Address) {
    address.set("show", drawing.map(|drawing| DRAWING_NAMES[drawing as usize].into()));
}

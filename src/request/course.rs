//! The knight's board with its holes and ends, from an address and back.

use super::parameters::{self, square_list};
use super::{Address, Expected, Parameters, Refusal};
use maths::board::Square;
use maths::formats::typed::Mistake;
use maths::knight::{Course, Ending};

pub const HOLES: &str = "holes";

impl Parameters {
    /// `board` and `holes`.
    pub fn board_with_holes(&mut self, max_side: u64) -> Result<Course, Refusal> {
        let size = self.board(max_side)?;
        let course = Course::new(size).with_holes(&self.squares(HOLES, size)?);
        if course.length() == 0 {
            return Err(self.refuse(HOLES, Mistake::NoSquareLeft, Expected::Nothing));
        }
        self.set(HOLES, square_list(course.holes()));
        Ok(course)
    }

    /// `start` or `end`.
    pub fn end_of(&mut self, course: &Course, name: &'static str) -> Result<Option<Square>, Refusal> {
        match self.optional(name, |text| parameters::square(name, text, course.size))? {
            Some(square) if course.is_hole(square) => {
                Err(self.refuse(name, Mistake::IsAHole, Expected::Nothing))
            }
            square => Ok(square),
        }
    }

    /// `board`, `holes`, `start`, `end` and `closed`.
    pub fn course(&mut self, max_side: u64) -> Result<Course, Refusal> {
        let course = self.board_with_holes(max_side)?;
        let start = self.end_of(&course, "start")?;
        let end = self.end_of(&course, "end")?;
        let ending = if self.flag("closed")? { Ending::Closed } else { Ending::Open };
        Ok(course.with_ends(start, end).with_ending(ending))
    }
}

impl Address {
    pub fn with_course(self, course: &Course) -> Self {
        let mut address = self.with("board", course.size);
        address.set("start", course.start.as_ref().map(Square::to_string));
        address.set("end", course.end.as_ref().map(Square::to_string));
        address.set_flag("closed", course.ending == Ending::Closed);
        address.set(HOLES, square_list(course.holes()));
        address
    }
}

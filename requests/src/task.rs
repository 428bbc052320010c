//! Reads the task that an output is held against.

use super::{BLOCKED, HOLES, Parameters, QUEENS, Refusal};
use checker::{MAX_CHECKED, Task, Want};
use maths::Variant;
use maths::board::{Position, Size};
use maths::knight::{Ending, MAX_COUNTED_SIDE};

/// The parameter that says what a task asks for, and its values in the order of [`Want`].
pub const WANT: &str = "want";
pub const WANTS: [&str; 3] = ["one", "all", "count"];

impl Parameters {
    /// Reads a task. It needs no size, unless it names squares.
    pub fn task(&mut self, variant: Variant) -> Result<Task, Refusal> {
        let want = self.choice(WANT, &WANTS)?.map(|index| [Want::One, Want::All, Want::Count][index]);
        let task = Task { want, ..Task::default() };
        Ok(match variant {
            Variant::Queens if self.has_any(&[QUEENS, BLOCKED]) => {
                Task { board: Some(self.queens_position(variant.max_side())?), ..task }
            }
            Variant::Queens if self.has_any(&["n"]) => {
                Task { board: Some(Position::new(Size::square(self.n(MAX_CHECKED)?), Vec::new())), ..task }
            }
            Variant::Queens => task,
            Variant::Knight if self.has_any(&["board", "start", "end", HOLES]) => {
                let max_side = if self.has_any(&[HOLES]) { MAX_COUNTED_SIDE } else { MAX_CHECKED.isqrt() };
                let spec = self.tour_spec(max_side)?;
                let board = Some(spec.board());
                Task {
                    board,
                    start: spec.start,
                    end: spec.end,
                    is_closed: spec.ending == Ending::Closed,
                    ..task
                }
            }
            Variant::Knight => Task { is_closed: self.flag("closed")?, ..task },
        })
    }
}

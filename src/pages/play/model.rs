//! A game in progress, or a checked answer that cannot be played on.

use super::playing::{Command, Playing};
use super::request::{GameRequest, ReviewRequest, write_position};
use crate::pages::model::{Model, Origin};
use crate::request::Address;
use crate::run::{Run, Runtime};
use crate::ui::parts::viewer::Viewport;
use maths::board::Square;
use maths::formats::answer::Answer;
use maths::game::Puzzle;
use std::cell::Cell;

pub struct Game {
    pub request: GameRequest,
    pub playing: Run<Playing>,
    /// Whether a click blocks a square, in place of putting a piece there.
    pub is_blocking: Cell<bool>,
}

impl Game {
    pub fn new(runtime: &Runtime, request: GameRequest) -> Self {
        let playing = runtime.run(Playing::new(runtime, request.puzzle, request.position.clone()));
        Self { request, playing, is_blocking: Cell::new(false) }
    }

    pub fn obey(&self, command: Command) {
        self.playing.work_mut().obey(command);
        self.playing.start_at_once();
    }

    pub fn choose_square(&self, square: Square) {
        // A hint is about a piece, whatever the switch says.
        let blocks = self.is_blocking.get() && self.playing.work().findings.hinted() != Some(square);
        self.obey(if blocks { Command::Block(square) } else { Command::Touch(square) });
    }
}

impl Model for Game {
    fn start(&self, origin: Origin) {
        if origin.may_start(&self.playing) {
            self.playing.start_at_once();
        }
    }

    fn interrupt(&self) {
        self.playing.interrupt();
    }

    fn write_address(&self, address: &mut Address) {
        write_position(self.request.puzzle, self.playing.work().history.present(), address);
    }
}

pub struct Review {
    pub puzzle: Puzzle,
    pub answer: Answer,
    /// For the overview: the row of the queen in each column, or the step on each square.
    pub look_up: Vec<Option<u32>>,
    /// The square round which a large board is shown.
    pub chosen: Cell<Square>,
    pub viewport: Viewport,
}

impl Review {
    pub fn new(ReviewRequest { puzzle, answer }: ReviewRequest) -> Self {
        let size = answer.position.size;
        let mut look_up = vec![None; puzzle.goal(size) as usize];
        for (index, &square) in answer.position.pieces.iter().enumerate() {
            match puzzle {
                Puzzle::Queens => look_up[square.column as usize] = Some(square.row as u32),
                Puzzle::Knight => {
                    let step = answer.stray_numbers.get(index).copied().unwrap_or(index as u32);
                    look_up[size.index_of(square)] = Some(step);
                }
            }
        }
        let at_fault = answer.fault.map(|fault| fault.squares()[1]);
        let chosen = at_fault.or(answer.position.pieces.first().copied()).unwrap_or_default();
        Self { puzzle, answer, look_up, chosen: Cell::new(chosen), viewport: Viewport::whole(size) }
    }
}

impl Model for Review {}

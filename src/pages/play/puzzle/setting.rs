//! Sets puzzles across animation frames.

use super::request::Name;
use crate::run::{Next, Work};
use maths::problem::{Problem, Setter};
use std::rc::Rc;
use std::task::Poll;

/// Those with the seeds from `first` on.
pub struct Setting {
    first: Name,
    count: u64,
    setter: Setter,
    pub problems: Vec<Rc<Problem>>,
}

fn setter(Name { variant, level, seed }: Name) -> Setter {
    Setter::new(variant, level, seed)
}

impl Setting {
    pub fn new(first: Name, count: u64) -> Self {
        Self { first, count, setter: setter(first), problems: Vec::new() }
    }

    pub fn is_done(&self) -> bool {
        self.problems.len() as u64 == self.count
    }
}

impl Work for Setting {
    fn slice(&mut self) -> Next {
        if self.is_done() {
            return Next::Never;
        }
        if let Poll::Ready(problem) = self.setter.advance() {
            self.problems.push(Rc::new(problem));
            self.setter = setter(self.first.later_by(self.problems.len() as u64));
        }
        Next::Now
    }
}

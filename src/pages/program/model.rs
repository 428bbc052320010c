//! Holds the state of a Program panel: the run while it goes on, and then its analysis and its replay.

use super::following::{Failure, Following, Submission};
use super::replay::Replaying;
use crate::pages::framework::descriptor::Request;
use crate::pages::framework::model::{Model, Origin, View};
use crate::run::{Driver, Run, RunState, Runtime};
use follower::Analysis;
use requests::Address;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// Holds the result of a run. The analysis has given its search to the replay.
pub struct Followed {
    pub analysis: Analysis,
    pub printout: Rc<[(u32, String)]>,
    pub replaying: Option<Replaying>,
}

pub struct ProgramPanel {
    runtime: Runtime,
    pub submission: Rc<Submission>,
    pub following: Run<Following>,
    pub result: RefCell<Option<Result<Followed, Failure>>>,
    pub shows_tree: Cell<bool>,
    pub is_outdated: Cell<bool>,
    is_folded: Cell<bool>,
}

impl Request for Submission {
    fn open(self: Box<Self>, runtime: &Runtime) -> Rc<dyn View> {
        let submission: Rc<Self> = self.into();
        Rc::new(ProgramPanel {
            runtime: runtime.clone(),
            following: runtime.run(Following::new(runtime, submission.clone())),
            submission,
            result: RefCell::default(),
            shows_tree: Cell::new(false),
            is_outdated: Cell::new(false),
            is_folded: Cell::new(false),
        })
    }
}

impl ProgramPanel {
    /// Reads the same run again, with another variable as the board.
    pub fn choose_variable(&self, index: usize) {
        self.following.work_mut().variable = Some(index);
        self.following.start();
    }

    fn followed(&self, mut analysis: Analysis) -> Followed {
        let replaying =
            analysis.search.take().map(|search| Replaying::start(&self.runtime, search, &analysis));
        Followed { printout: std::mem::take(&mut analysis.printout).into(), analysis, replaying }
    }
}

impl Model for ProgramPanel {
    /// Runs the program only when the user asks for that, so never on Back.
    fn start(&self, origin: Origin) {
        let has_result =
            self.following.state() == RunState::Finished && matches!(*self.result.borrow(), Some(Ok(_)));
        if origin == Origin::User && !has_result {
            self.following.start();
        }
    }

    fn main_work(&self) -> Option<&Rc<Driver>> {
        Some(&self.following)
    }

    fn set_folded(&self, is_folded: bool) {
        self.is_folded.set(is_folded);
        self.after_change();
    }

    fn set_outdated(&self, is_outdated: bool) {
        self.is_outdated.set(is_outdated);
    }

    fn after_change(&self) {
        let result = self.following.work_mut().result.take();
        if let Some(result) = result {
            self.result.replace(Some(result.map(|analysis| self.followed(analysis))));
        }
        if let Some(Ok(Followed { replaying: Some(replaying), .. })) = &*self.result.borrow() {
            replaying.set_folded(self.is_folded.get());
        }
    }

    /// Takes out a size that the program has not used, as the links to other pages would offer that board.
    fn write_address(&self, address: &mut Address) {
        if let Some(Ok(Followed { replaying, .. })) = &*self.result.borrow()
            && replaying.as_ref().map(|it| it.search.size) != self.submission.size
        {
            *address = Address::new(address.path);
        }
    }
}

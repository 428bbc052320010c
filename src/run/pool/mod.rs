//! The workers. One for each core lives as long as the page. They serve one errand at a time.

mod jobs;
mod protocol;

pub use protocol::{Task, start_worker};

use crate::platform::now;
use crate::platform::workers::{self, Worker};
use jobs::Jobs;
use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

/// With a second job waiting, a worker never idles while its answer travels.
const JOBS_IN_HAND: usize = 2;
const LOAD_PATIENCE_MS: f64 = 8000.0;
/// A killed worker sends no event; only its silence tells.
const JOB_PATIENCE_MS: f64 = 3000.0;
const REPLACEMENTS: u32 = 2;
/// Timers are slow in a hidden tab, so the answers themselves wake the errand's owner.
const WAKE_EVERY_MS: f64 = 250.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trouble {
    NoSimd,
    NotLoaded,
    OtherBuild,
    Crashed,
}

/// The place of one worker, and of those that replace it.
#[derive(Default)]
struct Seat {
    worker: Option<Worker>,
    is_ready: bool,
    /// The errand's number and the job, oldest first.
    in_hand: Vec<(u32, Range<u64>)>,
    heard_at: f64,
    /// Since the last finished job.
    losses: u32,
    given_up: Option<Trouble>,
}

struct Assignment {
    number: u32,
    task: Task,
    threads: usize,
    jobs: Jobs,
    wake: Rc<dyn Fn()>,
    woken_at: f64,
}

#[derive(Default)]
struct Pool {
    seats: Vec<Seat>,
    errands: u32,
    assignment: Option<Assignment>,
}

thread_local!(static POOL: RefCell<Pool> = RefCell::default());

/// Starts that many workers, unless they are there. Seats that were given up get another chance.
pub fn warm_up(threads: usize) {
    if workers::has_simd() {
        POOL.with_borrow_mut(|pool| {
            pool.seats.resize_with(threads.max(pool.seats.len()), Seat::default);
            for (index, seat) in pool.seats.iter_mut().enumerate().filter(|(_, seat)| seat.worker.is_none()) {
                seat.fill(index, 0);
            }
        });
    }
}

impl Seat {
    fn fill(&mut self, index: usize, losses: u32) {
        let worker = Worker::spawn(move |message| {
            if let Some(wake) = POOL.with_borrow_mut(|pool| pool.hear(index, message)) {
                wake();
            }
        });
        let given_up = worker.is_none().then_some(Trouble::NotLoaded);
        *self = Self { worker, heard_at: now(), losses, given_up, ..Self::default() };
    }
}

impl Pool {
    /// Returns whom to wake. That must wait until the pool is no longer borrowed.
    fn hear(&mut self, index: usize, message: Option<String>) -> Option<Rc<dyn Fn()>> {
        let seat = &mut self.seats[index];
        seat.heard_at = now();
        match (seat.is_ready, message) {
            (false, Some(greeting)) if greeting == protocol::GREETING => seat.is_ready = true,
            (false, Some(_)) => self.lose(index, Trouble::OtherBuild),
            (false, None) => self.lose(index, Trouble::NotLoaded),
            (true, reply) => {
                if reply.and_then(|reply| self.accept(index, &reply)).is_none() {
                    self.lose(index, Trouble::Crashed);
                }
            }
        }
        self.hand_out();
        let assignment = self
            .assignment
            .as_mut()
            .filter(|it| it.jobs.are_all_finished() || now() - it.woken_at > WAKE_EVERY_MS)?;
        assignment.woken_at = now();
        Some(assignment.wake.clone())
    }

    fn accept(&mut self, index: usize, reply: &str) -> Option<()> {
        let (seat, mut results) = (&mut self.seats[index], protocol::decode(reply)?);
        let milliseconds = results.pop().filter(|_| !seat.in_hand.is_empty())?;
        let (errand, job) = seat.in_hand.remove(0);
        seat.losses = 0;
        if let Some(assignment) = self.assignment.as_mut().filter(|assignment| assignment.number == errand) {
            assignment.jobs.finish(job, results, milliseconds);
        }
        Some(())
    }

    fn lose(&mut self, index: usize, trouble: Trouble) {
        let lost =
            std::mem::replace(&mut self.seats[index], Seat { given_up: Some(trouble), ..Seat::default() });
        if let Some(assignment) = &mut self.assignment {
            let open = lost.in_hand.into_iter().filter(|(errand, _)| *errand == assignment.number);
            open.for_each(|(_, job)| assignment.jobs.give_back(job));
        }
        if lost.losses < REPLACEMENTS {
            self.seats[index].fill(index, lost.losses + 1);
        }
    }

    fn drop_silent_workers(&mut self) {
        for index in 0..self.seats.len() {
            let seat = &mut self.seats[index];
            let silence = now() - seat.heard_at;
            if seat.worker.is_some() && !seat.is_ready && silence > LOAD_PATIENCE_MS {
                *seat = Seat { given_up: Some(Trouble::NotLoaded), ..Seat::default() };
            } else if !seat.in_hand.is_empty() && silence > JOB_PATIENCE_MS {
                self.lose(index, Trouble::Crashed);
            }
        }
    }

    fn hand_out(&mut self) {
        let Some(assignment) = &mut self.assignment else { return };
        for seat in self.seats.iter_mut().filter(|seat| seat.is_ready).take(assignment.threads) {
            while let Some(job) =
                (seat.in_hand.len() < JOBS_IN_HAND).then(|| assignment.jobs.issue()).flatten()
            {
                if seat.in_hand.is_empty() {
                    seat.heard_at = now();
                }
                seat.worker.iter().for_each(|worker| worker.send(&assignment.task.order(&job)));
                seat.in_hand.push((assignment.number, job));
            }
        }
    }
}

/// A task that the workers are on. Dropping it, or starting another, calls them off.
pub struct Errand(u32);

impl Errand {
    pub fn start(task: Task, first_item: u64, threads: usize, wake: Rc<dyn Fn()>) -> Self {
        warm_up(threads);
        POOL.with_borrow_mut(|pool| {
            pool.errands += 1;
            let jobs = Jobs::new(first_item..task.items());
            pool.assignment =
                Some(Assignment { number: pool.errands, task, threads, jobs, wake, woken_at: now() });
            pool.hand_out();
            Self(pool.errands)
        })
    }

    /// Passes on, in order, each job's results and the number of items done with it.
    pub fn collect(&self, take: &mut dyn FnMut(Vec<u64>, u64)) -> Result<(), Trouble> {
        POOL.with_borrow_mut(|pool| {
            pool.drop_silent_workers();
            pool.hand_out();
            if let Some(Assignment { jobs, .. }) =
                pool.assignment.as_mut().filter(|assignment| assignment.number == self.0)
            {
                while let Some(results) = jobs.take_next() {
                    take(results, jobs.taken);
                }
            }
            pool.seats.iter().try_fold(Trouble::NoSimd, |_, seat| seat.given_up).map_or(Ok(()), Err)
        })
    }
}

impl Drop for Errand {
    fn drop(&mut self) {
        POOL.with_borrow_mut(|pool| {
            if pool.assignment.take_if(|assignment| assignment.number == self.0).is_some() {
                pool.seats.truncate(workers::cores());
            }
        });
    }
}

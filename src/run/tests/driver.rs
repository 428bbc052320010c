//! Tests the driver on a fake clock.

use crate::platform::fake::{FRAME_MS, FakeClock};
use crate::run::{Next, Run, RunState, Work};
use crate::testing::TestBed;
use std::cell::Cell;
use std::rc::Rc;

/// Counts its slices up to `goal`. Each takes a millisecond, and asks for the next as `wish` says.
struct Slices {
    clock: Rc<FakeClock>,
    done: u32,
    goal: u32,
    wish: Next,
    wake: Option<Rc<dyn Fn()>>,
    halts: Rc<Cell<u32>>,
}

impl Work for Slices {
    fn slice(&mut self) -> Next {
        self.clock.spend(1.0);
        self.done += 1;
        if self.done == self.goal { Next::Never } else { self.wish }
    }

    fn on_start(&mut self, wake: Rc<dyn Fn()>) {
        self.wake = Some(wake);
    }

    fn on_halt(&mut self) {
        self.halts.update(|halts| halts + 1);
    }
}

fn started(bed: &TestBed, goal: u32, wish: Next) -> Run<Slices> {
    let clock = bed.clock.clone();
    let run = bed.runtime.run(Slices { clock, done: 0, goal, wish, wake: None, halts: Rc::default() });
    run.start();
    run
}

#[test]
fn work_leaves_time_in_each_frame_and_runs_to_its_end() {
    let bed = TestBed::default();
    let run = started(&bed, 100, Next::Now);
    assert_eq!(run.work().done, 0);
    bed.clock.wait(FRAME_MS);
    assert!((2..FRAME_MS as u32).contains(&run.work().done));
    bed.clock.wait(1000.0);
    assert_eq!((run.state(), run.work().done), (RunState::Finished, 100));
    run.resume();
    assert_eq!(run.state(), RunState::Finished);
}

#[test]
fn running_work_shares_the_frame() {
    let slices_in_one_frame = |works: usize| {
        let bed = TestBed::default();
        let runs: Vec<_> = (0..works).map(|_| started(&bed, 100, Next::Now)).collect();
        bed.clock.wait(FRAME_MS);
        runs.iter().map(|run| run.work().done).collect::<Vec<_>>()
    };
    let alone = slices_in_one_frame(1)[0];
    assert_eq!(slices_in_one_frame(2), [alone / 2; 2]);
}

#[test]
fn halted_work_takes_neither_slices_nor_time_and_can_be_resumed() {
    for (halt, state) in [(true, RunState::Paused), (false, RunState::Stopped)] {
        let bed = TestBed::default();
        let run = started(&bed, 100, Next::Now);
        bed.clock.wait(FRAME_MS);
        if halt {
            run.pause()
        } else {
            run.stop()
        }
        let before = (run.work().done, run.active_seconds());
        bed.clock.wait(60_000.0);
        assert_eq!((run.state(), (run.work().done, run.active_seconds())), (state, before));
        run.resume();
        bed.clock.wait(1000.0);
        assert_eq!(run.work().done, 100);
        assert!((0.1..0.2).contains(&run.active_seconds()));
    }
}

#[test]
fn work_that_asks_for_a_frame_gets_one_slice_in_each() {
    let bed = TestBed::default();
    let run = started(&bed, 100, Next::Frame);
    bed.clock.wait(5.0 * FRAME_MS);
    assert_eq!(run.work().done, 5);
}

#[test]
fn waiting_work_is_looked_at_seldom_and_when_woken() {
    let bed = TestBed::default();
    let run = started(&bed, 100, Next::Later);
    bed.clock.wait(5.0 * FRAME_MS);
    assert_eq!(run.work().done, 1);
    let wake = run.work().wake.clone().unwrap();
    wake();
    assert_eq!(run.work().done, 2);
    bed.clock.wait(1000.0);
    assert!(run.work().done > 2);
}

#[test]
fn a_hidden_tab_works_in_long_turns_and_counts_only_those() {
    let bed = TestBed::default();
    bed.clock.is_hidden.set(true);
    let run = started(&bed, 1000, Next::Now);
    bed.clock.wait(FRAME_MS);
    assert!(run.work().done > 100);
    bed.clock.spend(60_000.0);
    bed.clock.wait(5000.0);
    assert_eq!(run.state(), RunState::Finished);
    assert!(run.active_seconds() < 1.1);
}

#[test]
fn dropping_cancels_the_work_and_frees_its_share() {
    let bed = TestBed::default();
    let (dropped, kept) = (started(&bed, 100, Next::Now), started(&bed, 100, Next::Now));
    let halts = dropped.work().halts.clone();
    drop(dropped);
    bed.clock.wait(FRAME_MS);
    assert_eq!(halts.get(), 1);
    assert!(f64::from(kept.work().done) > FRAME_MS / 2.0);
}

//! Tests what a puzzle keeps on the device.

use super::id::PuzzleId;
use super::model::PuzzleModel;
use super::request::PuzzleRequest;
use super::saved::{Progress, StorageError};
use super::solving::{Command, Solving};
use crate::pages::framework::model::{Model, Origin};
use crate::request::{Address, Parameters};
use crate::testing::TestBed;
use maths::Variant;
use maths::puzzle::Level;
use std::cell::Ref;

const ID: PuzzleId = PuzzleId { variant: Variant::Queens, level: Level::OneAhead, seed: 5 };
const KEY: &str = "puzzle.v1.queens.2.5";

fn open(bed: &TestBed, id: PuzzleId) -> PuzzleModel {
    let model = PuzzleModel::new(&bed.runtime, id);
    model.start(Origin::Link);
    model
}

fn solving(model: &PuzzleModel) -> Ref<'_, Solving> {
    model.solving.get().unwrap().work()
}

fn follow_hint(model: &PuzzleModel) {
    model.apply(Command::Hint);
    let square = solving(model).hint.as_ref().unwrap().square();
    model.choose_square(square);
}

fn solve(model: &PuzzleModel) {
    while !solving(model).is_solved() {
        follow_hint(model);
    }
}

#[test]
fn the_clock_runs_only_while_the_puzzle_is_in_view_and_unsolved() {
    let bed = TestBed::default();
    let model = open(&bed, ID);
    let seconds_after = |seconds: f64| {
        bed.clock.wait(1000.0 * seconds);
        solving(&model).progress.seconds
    };
    assert_eq!(seconds_after(5.3), 5);
    assert_eq!(bed.runtime.storage.get(KEY).unwrap(), None, "it has only been looked at");
    bed.clock.is_hidden.set(true);
    assert_eq!(seconds_after(60.0), 5);
    bed.clock.is_hidden.set(false);
    model.set_folded(true);
    assert_eq!(seconds_after(60.0), 5);
    model.set_folded(false);
    bed.clock.spend(3_600_000.0);
    assert_eq!(seconds_after(2.0), 7, "the device has slept");
    solve(&model);
    assert_eq!(seconds_after(60.0), 7);
}

#[test]
fn two_tabs_carry_on_each_others_moves_and_count_a_puzzle_once() {
    let bed = TestBed::default();
    let (first, second) = (open(&bed, ID), open(&bed, ID));
    follow_hint(&first);
    follow_hint(&second);
    bed.clock.wait(300.0);
    assert_eq!(solving(&first).progress, solving(&second).progress);
    assert_eq!(solving(&first).progress.hints, 2);

    solve(&second);
    bed.clock.wait(300.0);
    first.apply(Command::StartOver);
    assert_eq!(solving(&first).progress.hints, 0);
    solve(&first);
    assert_eq!(solving(&open(&bed, ID.later_by(1))).tally, 1);
}

#[test]
fn asking_twice_is_one_hint() {
    let model = open(&TestBed::default(), ID);
    model.apply(Command::Hint);
    model.apply(Command::Hint);
    assert_eq!(solving(&model).progress.hints, 1);
}

#[test]
fn a_damaged_record_is_reported_and_replaced_by_the_next_move() {
    let bed = TestBed::default();
    let puzzle = solving(&open(&bed, ID)).puzzle.clone();
    let blocked = puzzle.solution().blocked[0];
    let (on_blocked, crossed_blocked) = (format!("open 1 1 {blocked} -"), format!("open 1 1 - {blocked}"));
    for text in [
        "",
        "{}",
        "open 1 1 -",
        "open -1 1 - -",
        "won 1 1 - -",
        "open 1 1 z9 -",
        &on_blocked,
        &crossed_blocked,
    ] {
        bed.runtime.storage.set(KEY, text).unwrap();
        let model = open(&bed, ID);
        assert_eq!(solving(&model).storage_error, Some(StorageError::Damaged), "{text}");
        assert_eq!(solving(&model).progress, Progress::none(&puzzle));
        follow_hint(&model);
        assert_eq!(solving(&open(&bed, ID)).progress, solving(&model).progress);
    }
}

#[test]
fn the_bare_page_resumes_and_next_skips_what_is_solved() {
    let bed = TestBed::default();
    let id_for = |query| {
        let mut parameters = Parameters::new(&Address::with_query("/queens/puzzle", query));
        PuzzleRequest::read(Variant::Queens, &mut parameters).unwrap().id(&bed.runtime)
    };
    let todays = PuzzleId { seed: 26_030_100, ..ID };
    assert_eq!(id_for(""), PuzzleId { level: Level::Singles, ..todays });
    let model = open(&bed, ID);
    assert_eq!((id_for(""), id_for("level=2")), (ID, todays));
    solve(&model);
    assert_eq!(id_for(""), todays);
    assert_eq!(open(&bed, PuzzleId { seed: 4, ..ID }).next().seed, 6);
}

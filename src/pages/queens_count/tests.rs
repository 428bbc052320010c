//! Tests how counts are saved, resumed and discarded.

use super::CountRequest;
use super::model::Count;
use super::saved::{StorageError, saved_counts};
use crate::pages::framework::model::{Model, Origin};
use crate::run::RunState;
use crate::testing::TestBed;
use maths::board::{Position, Size, Square};
use maths::queens::Givens;
use maths::queens::count::{Method, Plan, Record, Tally};

fn stored(bed: &TestBed, key: &str) -> Option<String> {
    bed.runtime.storage.get(key).unwrap()
}

/// Saves a made-up record that has `items_left` items still to count, and returns it.
fn save_by(bed: &TestBed, method: Method, n: usize, items_left: u64) -> Record {
    let plan = Plan::by(method, n);
    let record = Record {
        plan,
        items_done: plan.items() - items_left,
        tally: Tally { all: 1000, ..Tally::default() },
    };
    let key = if method == Method::Join { format!("count.v2.{n}") } else { format!("count.{n}") };
    bed.runtime.storage.set(&key, &record.write()).unwrap();
    record
}

/// Saves a made-up record of the backtracking method, which uses version 1 of the format.
fn save(bed: &TestBed, n: usize, items_left: u64) -> Record {
    save_by(bed, Method::Backtracking, n, items_left)
}

fn opened_with(bed: &TestBed, givens: Givens, method: Option<Method>, origin: Origin) -> Count {
    let count = Count::new(&bed.runtime, &CountRequest { givens, method, threads: Some(2), opened: None });
    count.start(origin);
    count
}

fn opened(bed: &TestBed, n: usize, origin: Origin) -> Count {
    opened_with(bed, Givens::none(n), None, origin)
}

fn record_of(count: &Count) -> Record {
    count.counting.work().record
}

fn finish(bed: &TestBed, count: &Count) {
    while bed.answer_jobs() {}
    assert_eq!(count.counting.state(), RunState::Finished);
}

#[test]
fn a_long_count_is_kept_and_shown_again_without_counting() {
    let bed = TestBed::with_pool();
    save(&bed, 19, 10);
    let count = opened(&bed, 19, Origin::User);
    finish(&bed, &count);
    assert!(!count.is_earlier_result());
    for origin in [Origin::Link, Origin::User] {
        let again = opened(&bed, 19, origin);
        assert_eq!((again.counting.state(), record_of(&again)), (RunState::Finished, record_of(&count)));
        assert!(again.is_earlier_result() && !bed.answer_jobs());
    }
}

#[test]
fn a_short_count_is_always_computed() {
    let bed = TestBed::with_pool();
    save(&bed, 8, 0);
    let count = opened(&bed, 8, Origin::Link);
    finish(&bed, &count);
    assert_eq!((record_of(&count).tally.all, stored(&bed, "count.8")), (92, None));
}

#[test]
fn a_record_of_a_later_version_is_left_alone_whenever_it_was_written() {
    let bed = TestBed::with_pool();
    let count = opened(&bed, 8, Origin::User);
    bed.runtime.storage.set("count.8", "2 from the future").unwrap();
    bed.answer_jobs();
    bed.clock.wait(1000.0);
    count.discard();
    count.start(Origin::User);
    finish(&bed, &count);
    assert_eq!(count.counting.work().storage_error, Some(StorageError::LaterVersion));
    assert_eq!(
        (record_of(&count).tally.all, stored(&bed, "count.8").unwrap().as_str()),
        (92, "2 from the future")
    );
}

#[test]
fn discarding_can_be_undone_even_twice_over_and_after_a_reload() {
    let cases = [(Method::Backtracking, "count.20"), (Method::Join, "count.v2.20")];
    for ((method, key), items_left) in cases.into_iter().flat_map(|case| [(case, 0), (case, 5000)]) {
        let bed = TestBed::with_pool();
        let saved = save_by(&bed, method, 20, items_left);
        let count = opened(&bed, 20, Origin::Link);
        for _ in 0..2 {
            count.discard();
            assert_eq!((record_of(&count).items_done, stored(&bed, key)), (0, None));
            count.start(Origin::User);
            (0..4).for_each(|_| assert!(bed.answer_jobs()));
            bed.clock.wait(1000.0);
            assert!(record_of(&count).items_done > 0 && record_of(&count).plan.method() == Method::Join);
        }
        drop(count);
        let reloaded = opened(&bed, 20, Origin::Link);
        reloaded.undo_discard();
        assert_eq!((record_of(&reloaded), reloaded.is_earlier_result()), (saved, items_left == 0));
        assert_eq!(
            (stored(&bed, key), stored(&bed, &format!("{key}.discarded"))),
            (Some(saved.write()), None)
        );
    }
}

#[test]
fn a_discarded_count_is_forgotten_once_the_new_one_has_overtaken_it() {
    let bed = TestBed::with_pool();
    save(&bed, 8, 100);
    let count = opened(&bed, 8, Origin::User);
    count.discard();
    assert!(stored(&bed, "count.8.discarded").is_some());
    count.start(Origin::User);
    finish(&bed, &count);
    assert_eq!((record_of(&count).tally.all, stored(&bed, "count.8.discarded")), (92, None));
}

#[test]
fn a_result_that_another_tab_has_discarded_is_not_forgotten_by_this_one() {
    let bed = TestBed::with_pool();
    let barely_begun = save(&bed, 19, Plan::by(Method::Backtracking, 19).items() - 1);
    let count = opened(&bed, 19, Origin::Link);
    count.discard();
    let result = save(&bed, 19, 0);
    opened(&bed, 19, Origin::Link).discard();
    count.start(Origin::User);
    bed.answer_jobs();
    bed.clock.wait(1000.0);
    assert!(record_of(&count).is_further_than(barely_begun));
    assert_eq!(stored(&bed, "count.19.discarded"), Some(result.write()));
}

#[test]
fn a_waiting_count_still_waits_on_return_unless_it_was_finished_meanwhile() {
    let bed = TestBed::with_pool();
    let count = opened(&bed, 19, Origin::Link);
    count.counting.interrupt();
    count.start(Origin::Link);
    assert_eq!(count.counting.state(), RunState::Idle);
    let result = save(&bed, 19, 0);
    count.start(Origin::Link);
    assert_eq!((count.counting.state(), record_of(&count)), (RunState::Finished, result));
}

#[test]
fn back_carries_on_with_an_interrupted_count_but_not_with_a_stopped_one() {
    let bed = TestBed::with_pool();
    let count = opened(&bed, 12, Origin::User);
    count.counting.interrupt();
    count.start(Origin::Link);
    assert_eq!(count.counting.state(), RunState::Running);
    count.counting.stop();
    count.counting.interrupt();
    count.start(Origin::Link);
    assert_eq!(count.counting.state(), RunState::Stopped);
}

#[test]
fn the_furthest_record_is_carried_on_by_its_own_method_unless_one_is_asked_for() {
    let bed = TestBed::with_pool();
    let tiles = save_by(&bed, Method::Join, 20, 5000);
    let tickets = save(&bed, 20, 5000);
    assert_eq!(record_of(&opened(&bed, 20, Origin::Link)), tickets);
    let count = opened_with(&bed, Givens::none(20), Some(Method::Join), Origin::User);
    assert_eq!(record_of(&count), tiles);
    bed.answer_jobs();
    bed.clock.wait(1000.0);
    assert!(record_of(&count).is_further_than(tiles));
    assert_eq!(
        ["count.20", "count.v2.20"].map(|key| stored(&bed, key).unwrap()),
        [tickets.write(), record_of(&count).write()]
    );
}

#[test]
fn the_other_method_counts_anew_and_is_compared_also_after_a_reload() {
    let bed = TestBed::with_pool();
    let count = opened(&bed, 9, Origin::User);
    finish(&bed, &count);
    let first = record_of(&count);
    count.change_method();
    assert_eq!(record_of(&count), Record::at_start(Plan::by(Method::Join, 9)));
    count.start(Origin::User);
    finish(&bed, &count);
    assert_eq!((record_of(&count).tally, count.counting.work().other_result()), (first.tally, Some(first)));

    let [tickets, tiles] = Method::ALL.map(|method| save_by(&bed, method, 19, 0));
    let reloaded = opened(&bed, 19, Origin::Link);
    assert_eq!((record_of(&reloaded), reloaded.counting.work().other_result()), (tiles, Some(tickets)));
    reloaded.discard();
    reloaded.start(Origin::User);
    assert_eq!((record_of(&reloaded).items_done, stored(&bed, "count.19")), (0, Some(tickets.write())));
}

#[test]
fn a_damaged_record_of_the_other_method_is_reported_once() {
    let bed = TestBed::with_pool();
    bed.runtime.storage.set("count.20", "1 20 rubbish").unwrap();
    let errors = [(); 2].map(|()| opened(&bed, 20, Origin::Link).counting.work().storage_error);
    assert_eq!(errors, [Some(StorageError::Damaged), None]);
}

#[test]
fn a_count_from_a_position_neither_reads_nor_touches_the_empty_boards_record() {
    let bed = TestBed::with_pool();
    let saved = save(&bed, 8, 100);
    let nauck = Position::new(Size::square(8), vec![Square::new(1, 3), Square::new(3, 4)]);
    let count = opened_with(&bed, Givens::of(&nauck), None, Origin::Link);
    finish(&bed, &count);
    assert_eq!((record_of(&count).tally.all, stored(&bed, "count.8")), (2, Some(saved.write())));
}

#[test]
fn a_long_count_from_a_position_is_saved_under_its_position() {
    let bed = TestBed::with_pool();
    let position = Position {
        blocked: vec![Square::new(2, 2)],
        ..Position::new(Size::square(21), vec![Square::new(1, 3)])
    };
    let givens = Givens::of(&position);
    let count = opened_with(&bed, givens, None, Origin::User);
    bed.answer_jobs();
    bed.clock.wait(1000.0);
    count.counting.stop();
    assert_eq!(stored(&bed, "count.v3.21.b4.c3"), Some(record_of(&count).write()));
    assert_eq!(saved_counts(&*bed.runtime.storage), [(givens, record_of(&count))]);
    assert_eq!(record_of(&opened_with(&bed, givens, None, Origin::Link)), record_of(&count));
    let another = Givens::of(&position.with_block_toggled(Square::new(2, 2)));
    assert_eq!(record_of(&opened_with(&bed, another, None, Origin::Link)).items_done, 0);
}

#[test]
fn a_result_stays_among_the_saved_counts_while_it_is_counted_again() {
    let bed = TestBed::with_pool();
    let result = save(&bed, 19, 0);
    opened(&bed, 19, Origin::Link).discard();
    assert_eq!(saved_counts(&*bed.runtime.storage), [(Givens::none(19), result)]);
}

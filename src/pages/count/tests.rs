//! What becomes of saved counts.

use super::model::Count;
use super::saved::StorageError;
use crate::pages::model::{Model, Origin};
use crate::run::RunState;
use crate::run::testing::TestBed;
use maths::queens::count::{Record, Tally, Tickets};

fn stored(bed: &TestBed, key: &str) -> Option<String> {
    bed.runtime.storage.get(key).unwrap()
}

/// Saves a made-up record that lacks so many tickets.
fn save(bed: &TestBed, n: usize, tickets_left: u64) -> Record {
    let tally = Tally { all: 1000, ..Tally::default() };
    let record = Record { n, tickets_done: Tickets::new(n).count() - tickets_left, tally };
    bed.runtime.storage.set(&format!("count.{n}"), &record.write()).unwrap();
    record
}

fn opened(bed: &TestBed, n: usize, origin: Origin) -> Count {
    let count = Count::new(&bed.runtime, n, 2);
    count.start(origin);
    count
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
    for tickets_left in [0, 5000] {
        let bed = TestBed::with_pool();
        let saved = save(&bed, 20, tickets_left);
        let count = opened(&bed, 20, Origin::Link);
        for _ in 0..2 {
            count.discard();
            assert_eq!((record_of(&count).tickets_done, stored(&bed, "count.20")), (0, None));
            count.start(Origin::User);
            (0..4).for_each(|_| assert!(bed.answer_jobs()));
            bed.clock.wait(1000.0);
            assert!(record_of(&count).tickets_done > 0);
        }
        drop(count);
        let reloaded = opened(&bed, 20, Origin::Link);
        reloaded.undo_discard();
        assert_eq!((record_of(&reloaded), reloaded.is_earlier_result()), (saved, tickets_left == 0));
        assert_eq!(
            (stored(&bed, "count.20"), stored(&bed, "count.20.discarded")),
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
    let barely_begun = Tickets::new(19).count() - 1;
    save(&bed, 19, barely_begun);
    let count = opened(&bed, 19, Origin::Link);
    count.discard();
    let result = save(&bed, 19, 0);
    opened(&bed, 19, Origin::Link).discard();
    count.start(Origin::User);
    bed.answer_jobs();
    bed.clock.wait(1000.0);
    assert!(record_of(&count).tickets_done > 1);
    assert_eq!(stored(&bed, "count.19.discarded"), Some(result.write()));
}

#[test]
fn a_waiting_count_still_waits_on_return_unless_it_was_finished_meanwhile() {
    let bed = TestBed::with_pool();
    let count = opened(&bed, 19, Origin::Link);
    count.interrupt();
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
    count.interrupt();
    count.start(Origin::Link);
    assert_eq!(count.counting.state(), RunState::Running);
    count.counting.stop();
    count.interrupt();
    count.start(Origin::Link);
    assert_eq!(count.counting.state(), RunState::Stopped);
}

use crate::listing::{complete_listing, fetch, number_list};
use crate::{counters, oracle};
use maths::queens::count::{
    Counter, PlainCounter, PortableCounter, Record, RecordError, Remainder, Tally, Tickets,
};
use maths::queens::{Listing, Scope, Subtrees};

#[test]
fn the_plain_counter_passes_the_suite() {
    counters::check(&mut PlainCounter, 16);
}

#[test]
fn the_vector_counter_passes_the_suite() {
    counters::check(&mut PortableCounter::default(), 16);
}

#[test]
fn any_cut_into_jobs_gives_the_same_tally() {
    let mut random = fastrand::Rng::with_seed(9);
    for n in 1..=12 {
        let (tickets, mut tally, mut done) = (Tickets::new(n), Tally::default(), 0);
        while done < tickets.count() {
            let end = tickets.count().min(done + random.u64(..300));
            tally += tickets.tally(done..end, &mut PlainCounter);
            done = end;
        }
        assert_eq!([tally.all, tally.distinct(n), tally.half_turn, tally.quarter_turn], oracle::published(n));
    }
}

/// Leaves only the search for symmetric solutions, which is quick.
struct NoCounter;

impl Counter for NoCounter {
    fn count(&mut self, _: &Remainder) -> u64 {
        0
    }
}

#[test]
fn tickets_with_inner_rows_cover_every_symmetric_solution_once() {
    for n in 19..=20 {
        let tally = Tickets::new(n).tally(0..Tickets::new(n).count(), &mut NoCounter);
        assert_eq!([tally.half_turn, tally.quarter_turn], oracle::published(n)[2..]);
    }
}

/// If this fails, saved counts would go on wrongly: the change needs a new record version and a migration.
#[test]
fn the_cut_into_tickets_is_that_of_record_version_1() {
    let fingerprint = |n: usize| {
        let tickets = Tickets::new(n);
        let start = tickets.count() / 3;
        (
            tickets.count(),
            tickets
                .tally(start..start + if n < 22 { 300 } else { 10_000 }, &mut PortableCounter::default())
                .all,
        )
    };
    let expected = [
        (28561, 456),
        (38416, 2680),
        (50625, 9576),
        (65536, 67820),
        (83521, 327472),
        (104976, 2237596),
        (2085136, 554680),
        (43520000, 182968),
        (952178976, 26984),
        (1361964384, 17757568),
        (32539911480, 7914262),
        (810157178880, 2850824),
        (20984906250000, 1203056),
        (33213856515840, 7130016),
        (927026633554560, 3286000),
    ];
    assert_eq!((13..=27).map(fingerprint).collect::<Vec<_>>(), expected);
}

#[test]
fn a_version_1_record_opens_and_no_damaged_one_does() {
    let text = "1 27 123456789012 9007199254740993 64 8 4053774777";
    let record = Record {
        n: 27,
        tickets_done: 123_456_789_012,
        tally: Tally { all: 9_007_199_254_740_993, half_turn: 64, quarter_turn: 8 },
    };
    assert_eq!(record.write(), text);
    assert_eq!(Record::read(text, 27), Ok(record));
    assert_eq!(Record::read(text, 26), Err(RecordError::Damaged));
    for place in 0..text.len() {
        assert_eq!(Record::read(&text[..place], 27), Err(RecordError::Damaged));
        for other in ["0", "7", " ", "x", ""].into_iter().filter(|&other| other != &text[place..=place]) {
            assert!(Record::read(&[&text[..place], other, &text[place + 1..]].concat(), 27).is_err());
        }
    }
}

#[test]
fn a_record_of_a_later_version_is_told_from_a_damaged_one() {
    for text in ["2 17 60000 69047052 6196 80 451408221", "12 17 {\"jobs\": []}", "3"] {
        assert_eq!(Record::read(text, 17), Err(RecordError::LaterVersion));
    }
    for text in ["", "0 17", "rubbish", "1 17 {\"jobs\": []}"] {
        assert_eq!(Record::read(text, 17), Err(RecordError::Damaged));
    }
}

pub fn indexed(n: usize, scope: Scope) -> Listing {
    let (subtrees, mut counter, mut listing) =
        (Subtrees { n, scope }, PortableCounter::default(), Listing::new(n, scope));
    listing.adopt_subtree_counts(
        &(0..subtrees.to_count())
            .map(|subtree| subtrees.solutions_in(subtree, &mut counter))
            .collect::<Vec<_>>(),
    );
    listing
}

#[test]
fn subtree_counts_reach_the_same_solutions_as_the_listing() {
    for (n, scope) in (5..=10).flat_map(|n| [(n, Scope::All), (n, Scope::Distinct)]) {
        let (listed, indexed) = (complete_listing(n, scope), indexed(n, scope));
        assert_eq!((indexed.found(), indexed.total()), (0, Some(listed.found())));
        assert!((1..=listed.found()).all(|number| fetch(&listed, number) == fetch(&indexed, number)));
    }
    assert_eq!(
        number_list(&fetch(&indexed(16, Scope::All), 10_000_000)),
        "11 2 6 12 16 4 1 3 13 9 7 14 10 15 5 8"
    );
}

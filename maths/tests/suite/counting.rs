//! Tests the queens' counts, their cuts into items, and their stored records.

use crate::counters;
use crate::listing::{complete_listing, fetch, number_list};
use maths::board::{Position, Size, Square};
use maths::queens::count::{
    Counter, Engines, Method, PlainCounter, Plan, Record, RecordError, Remainder, Tally, Tickets,
    VectorCounter, Vectors,
};
use maths::queens::{Givens, Listing, Scope, Subtrees};

#[test]
fn the_plain_counter_passes_the_suite() {
    counters::check(&mut PlainCounter);
}

#[test]
fn the_vector_counter_passes_the_suite() {
    for vectors in Vectors::available() {
        counters::check(&mut VectorCounter::with(vectors));
    }
}

#[test]
fn both_methods_give_the_published_figures() {
    for vectors in Vectors::available() {
        counters::check_methods(&mut Engines::with(vectors), 17);
    }
}

#[test]
fn any_cut_into_jobs_gives_the_same_tally() {
    let (mut random, mut engines) = (fastrand::Rng::with_seed(9), Engines::default());
    for (method, largest_job) in [(Method::Backtracking, 300), (Method::Join, 3)] {
        for n in 1..=14 {
            let mut record = Record::at_start(Plan::by(method, n));
            while !record.is_complete() {
                let end = record.items_done + random.u64(..=largest_job).min(record.items_left());
                record.tally += engines.tally(record.plan, record.items_done..end);
                record.items_done = end;
            }
            counters::assert_published(record.tally, n);
        }
    }
}

#[test]
fn the_join_counts_wherever_it_is_faster_and_in_a_browser_within_its_memory() {
    let methods = |plans: Vec<Plan>| plans.into_iter().map(Plan::method).collect::<Vec<_>>();
    let [backtracking, join] = Method::ALL;
    assert_eq!(methods(Plan::all_for(&Givens::none(8))), [backtracking, join]);
    for n in [16, 24] {
        assert_eq!(methods(Plan::all_in_a_browser(&Givens::none(n))), [join, backtracking]);
    }
    assert_eq!(methods(Plan::all_in_a_browser(&Givens::none(25))), [backtracking]);
    assert_eq!(methods(Plan::all_for(&Givens::none(27))), [join, backtracking]);
}

/// Counts nothing, which leaves only the quick search for symmetric solutions.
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

/// Pins the cut into tickets. If this fails, saved counts would go on wrongly: the change needs a new record
/// version and a migration.
#[test]
fn the_cut_into_tickets_is_that_of_record_version_1() {
    let fingerprint = |n: usize| {
        let tickets = Tickets::new(n);
        let start = tickets.count() / 3;
        (
            tickets.count(),
            tickets
                .tally(start..start + if n < 22 { 300 } else { 10_000 }, &mut VectorCounter::default())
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

/// Pins the cut into tiles. If this fails, the change needs a new record version and a migration too.
#[test]
fn the_cut_into_tiles_is_that_of_record_version_2() {
    let fingerprint = |n: usize| {
        let plan = Plan::by(Method::Join, n);
        let start = plan.items() / 3;
        let tallies: Vec<_> = Vectors::available()
            .map(|vectors| Engines::with(vectors).tally(plan, start..plan.items().min(start + 3)))
            .collect();
        assert!(tallies.iter().all(|&tally| tally == tallies[0]), "n = {n}: {tallies:?}");
        (plan.items(), tallies[0].all)
    };
    let expected = [
        (9, 4848),
        (12, 40082),
        (22, 98176),
        (37, 162242),
        (61, 711912),
        (86, 3492120),
        (242, 6920108),
        (1634, 12289582),
        (7927, 7628000),
        (92504, 7953992),
        (707480, 2527332),
        (7054320, 5521700),
        (66374812, 10916088),
    ];
    assert_eq!((12..=24).map(fingerprint).collect::<Vec<_>>(), expected);
}

#[test]
#[ignore = "takes some minutes"]
fn each_set_of_vectors_gives_the_published_figures_up_to_20() {
    for vectors in Vectors::available() {
        for plan in (18..=20).map(|n| Plan::by(Method::Join, n)) {
            counters::assert_published(Engines::with(vectors).tally(plan, 0..plan.items()), plan.n());
        }
    }
}

#[test]
fn both_cuts_keep_the_tally_of_each_item_on_small_boards() {
    let mut engines = Engines::default();
    let fingerprints = Method::ALL.map(|method| {
        let plans = (1..=13).map(|n| Plan::by(method, n));
        let items = plans.flat_map(|plan| (0..plan.items()).map(move |item| (plan, item)));
        let tallies = items.map(|(plan, item)| engines.tally(plan, item..item + 1));
        crate::fingerprint(tallies.flat_map(|tally| [tally.all, tally.half_turn, tally.quarter_turn]))
    });
    assert_eq!(fingerprints, [16435475663037953758, 3000316594458526722]);
}

/// Pins the cut into branches, as above.
#[test]
fn the_cut_into_branches_is_that_of_record_version_3() {
    let fingerprint = |n, queens: &[(u64, u64)], blocked: &[(u64, u64)]| {
        let squares =
            |pairs: &[(u64, u64)]| pairs.iter().map(|&(column, row)| Square::new(column, row)).collect();
        let position = Position { size: Size::square(n), pieces: squares(queens), blocked: squares(blocked) };
        let plan = Plan::from_position(&Givens::of(&position));
        assert!(plan.is_long());
        let start = plan.items() / 3;
        (plan.items(), Engines::default().tally(plan, start..start + 500).all)
    };
    let fingerprints = [
        fingerprint(19, &[], &[(0, 0)]),
        fingerprint(20, &[(1, 3)], &[]),
        fingerprint(22, &[(1, 3), (3, 4)], &[(9, 21)]),
        fingerprint(24, &[(0, 23)], &[(5, 5), (6, 22)]),
    ];
    assert_eq!(
        fingerprints,
        [(19535040, 125088), (1321920, 692414), (22472640, 112338), (270755654400, 9128)]
    );
}

#[test]
fn each_released_record_resumes_to_the_published_figures() {
    let records = include_str!("../../../tests/released/count-records.txt").lines();
    let resume = |text: &str| {
        let numbers: Vec<usize> = text.split(' ').take(2).map(|number| number.parse().unwrap()).collect();
        let (method, n) = (Method::ALL[numbers[0] - 1], numbers[1]);
        let Record { plan, items_done, mut tally } = Record::read(text, Plan::by(method, n)).unwrap();
        assert!((1..plan.items()).contains(&items_done));
        tally += Engines::default().tally(plan, items_done..plan.items());
        counters::assert_published(tally, n);
    };
    assert_eq!(records.clone().count(), 9);
    records.for_each(resume);
}

#[test]
fn a_record_opens_for_its_plan_alone_and_no_damaged_one_does() {
    let tally = Tally { all: 9_007_199_254_740_993, half_turn: 64, quarter_turn: 8 };
    for (text, method, n, items_done) in [
        ("1 27 123456789012 9007199254740993 64 8 4053774777", Method::Backtracking, 27, 123_456_789_012),
        ("2 24 1234567 9007199254740993 64 8 3554068583", Method::Join, 24, 1_234_567),
    ] {
        let record = Record { plan: Plan::by(method, n), items_done, tally };
        let read = |text: &str| Record::read(text, record.plan);
        assert_eq!((record.write().as_str(), read(text)), (text, Ok(record)));
        assert_eq!(Record::read(text, Plan::by(method, n - 1)), Err(RecordError::Damaged));
        for place in 0..text.len() {
            assert_eq!(read(&text[..place]), Err(RecordError::Damaged));
            for other in ["0", "7", " ", "x", ""].into_iter().filter(|&other| other != &text[place..=place]) {
                assert!(read(&[&text[..place], other, &text[place + 1..]].concat()).is_err());
            }
        }
    }
}

#[test]
fn a_record_of_a_later_version_is_told_from_a_damaged_one() {
    let [tickets, tiles] = Method::ALL.map(|method| Plan::by(method, 17));
    for text in ["2 17 60000 69047052 6196 80 451408221", "12 17 {\"jobs\": []}", "3"] {
        assert_eq!(Record::read(text, tickets), Err(RecordError::LaterVersion));
    }
    assert_eq!(Record::read("3 17", tiles), Err(RecordError::LaterVersion));
    for text in ["", "0 17", "rubbish", "1 17 {\"jobs\": []}"] {
        assert_eq!([tickets, tiles].map(|plan| Record::read(text, plan)), [Err(RecordError::Damaged); 2]);
    }
    assert_eq!(Record::read("1 17 60000 69047052 6196 80 451408221", tiles), Err(RecordError::Damaged));
}

pub fn indexed(n: usize, scope: Scope) -> Listing {
    let (subtrees, mut counter, mut listing) =
        (Subtrees { n, scope }, VectorCounter::default(), Listing::new(n, scope));
    listing.adopt_subtree_counts(
        &(0..subtrees.to_count())
            .map(|subtree| subtrees.solutions_in(subtree, &mut counter))
            .collect::<Vec<_>>(),
    );
    listing
}

#[test]
fn subtree_counts_reach_the_same_solutions_as_the_listing() {
    for (n, scope) in (5..=10).flat_map(|n| [(n, Scope::All), (n, Scope::Fundamental)]) {
        let (listed, indexed) = (complete_listing(n, scope), indexed(n, scope));
        assert_eq!((indexed.found(), indexed.total()), (0, Some(listed.found())));
        assert!((1..=listed.found()).all(|number| fetch(&listed, number) == fetch(&indexed, number)));
    }
    assert_eq!(
        number_list(&fetch(&indexed(16, Scope::All), 10_000_000)),
        "11 2 6 12 16 4 1 3 13 9 7 14 10 15 5 8"
    );
}

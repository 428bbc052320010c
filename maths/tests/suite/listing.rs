//! Tests the listing and the numbering of the queens' solutions.

use crate::finish;
use maths::board::Symmetry;
use maths::formats::csv;
use maths::queens::{Listing, Placement, Reached, Scope, Search};
use std::task::Poll;

pub fn list(n: usize, scope: Scope, mut chunk: impl FnMut() -> u32) -> Vec<Vec<u8>> {
    let (mut search, mut found, mut budget) = (Search::new(n, scope), Vec::new(), 0);
    loop {
        match search.advance(&mut budget) {
            Poll::Ready(Reached::Solution) => found.push(search.placement().columns().to_vec()),
            Poll::Pending => budget = chunk(),
            Poll::Ready(Reached::End) => return found,
        }
    }
}

pub fn complete_listing(n: usize, scope: Scope) -> Listing {
    let mut listing = Listing::new(n, scope);
    finish(|| listing.advance(1 << 20));
    listing
}

pub fn fetch(listing: &Listing, number: u64) -> Placement {
    let mut cursor = None;
    finish(|| listing.fetch(number, &mut cursor, &mut 1000))
}

pub fn number_list(solution: &Placement) -> String {
    let mut text = String::new();
    csv::push_number_list(&mut text, solution);
    text
}

#[test]
fn counts_match_the_published_ones_up_to_14() {
    for n in 1..=14 {
        let counts = [Scope::All, Scope::Fundamental].map(|scope| complete_listing(n, scope).found());
        assert_eq!(counts, oracle::published(n)[..2], "n = {n}");
    }
}

#[test]
fn every_listed_solution_up_to_12_is_right_and_in_order() {
    for n in 1..=12 {
        let mut expected = oracle::all_solutions(n);
        let listed = list(n, Scope::All, || u32::MAX);
        assert!(listed.iter().all(|solution| oracle::is_solution(n, solution)));
        assert_eq!(listed, expected);
        expected.retain(|solution| oracle::forms(solution).iter().all(|image| image >= solution));
        assert_eq!(list(n, Scope::Fundamental, || u32::MAX), expected);
    }
}

#[test]
fn any_cut_into_chunks_gives_the_same_sequence() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let (n, longest) = (random.usize(1..=9), 1 << random.u32(0..12));
        let scope = if random.bool() { Scope::All } else { Scope::Fundamental };
        assert_eq!(list(n, scope, || random.u32(0..=longest)), list(n, scope, || u32::MAX));
    }
}

#[test]
fn progress_never_runs_backwards() {
    for scope in [Scope::All, Scope::Fundamental] {
        let (mut listing, mut before) = (Listing::new(9, scope), 0.0);
        while !listing.is_complete() {
            let _ = listing.advance(7);
            let now = listing.fraction_done();
            assert!(before <= now + 1e-12 && now <= 1.0 + 1e-12);
            before = now;
        }
        assert!(before > 0.999);
    }
}

#[test]
fn progress_is_the_share_of_a_known_total() {
    let mut listing = crate::counting::indexed(9, Scope::All);
    while listing.advance(7).is_pending() {
        assert_eq!(listing.fraction_done(), listing.found() as f64 / 352.0);
    }
}

#[test]
fn any_solution_is_found_again_after_checkpoints_were_dropped() {
    let mut random = fastrand::Rng::with_seed(2);
    for (n, scope) in [(13, Scope::All), (14, Scope::Fundamental)] {
        let (listing, all) = (complete_listing(n, scope), list(n, scope, || u32::MAX));
        for index in (0..300).map(|_| random.usize(..all.len())).chain([0, all.len() - 1]) {
            assert_eq!(fetch(&listing, index as u64 + 1).columns(), all[index]);
        }
    }
}

#[test]
fn known_positions_have_their_numbers() {
    assert_eq!(number_list(&fetch(&complete_listing(8, Scope::All), 1)), "1 5 8 6 3 7 2 4");
    let solution = fetch(&complete_listing(14, Scope::All), 200_000);
    assert_eq!(number_list(&solution), "8 6 2 10 13 7 3 11 14 12 5 9 4 1");
    let mut widest = Search::new(32, Scope::All);
    assert_eq!(widest.advance(&mut { u32::MAX }), Poll::Ready(Reached::Solution));
    assert_eq!(
        number_list(&widest.placement()),
        "1 3 5 2 4 9 11 13 15 6 18 24 26 30 25 31 28 32 27 29 16 19 10 8 17 12 21 7 14 23 20 22"
    );
}

#[test]
fn symmetries_agree_with_the_oracle() {
    let listing = complete_listing(8, Scope::All);
    let symmetric: Vec<u64> = (1..=92).filter(|&k| fetch(&listing, k).own_symmetry().is_some()).collect();
    assert_eq!(symmetric, [14, 38, 55, 79]);
    for solution in (1..=92).map(|number| fetch(&listing, number)) {
        let mut ours = Symmetry::ALL.map(|symmetry| solution.transformed(symmetry).columns().to_vec());
        let mut expected = oracle::forms(solution.columns());
        ours.sort();
        expected.sort();
        assert_eq!(ours[..], expected);
    }
}

//! Counts tours without listing them, by a frontier dynamic programme.
//!
//! A sweep takes the squares one by one, and gives each its two moves in every possible way. The moves made so
//! far form pieces of a tour. All that matters for the rest of the board is the *state* of the squares just
//! ahead: how many moves each has (the *pattern*), and which loose ends belong to one piece (the *pairing*).
//! Equal states are merged, and their counts added. Here is the state after the first line of 5 × 3:
//!
//! ```text
//! 3  x A B . .      Each x has its two moves. The moves are a1–b3, a1–c2, a2–c1, a2–c3, a3–b1 and a3–c2.
//! 2  x . 2 . .      They form two pieces, b3–a1–c2–a3–b1 and c1–a2–c3. So c2 is full, and the loose ends
//! 1  x A B . .      are paired as the letters show.
//!    a b c d e
//! ```

mod adder;
mod estimate;
mod history;
mod layer;
mod lines;
mod lookahead;
mod pairing;
mod pattern;
mod step;
mod sweep;

pub use estimate::Estimate;
pub(super) use history::moves_of_one_tour;
pub use history::tours_by_square;

use super::spec::TourSpec;
use adder::Adder;
use layer::Layer;
use lookahead::Lookahead;
use step::{Step, Transition};
use sweep::Sweep;

/// The number of patterns of a layer that are worked out between two reports.
const PATTERNS_BETWEEN_REPORTS: usize = 4096;

/// Returns the number of tours in decimal digits. It counts directed tours, or cycles if the spec asks for those.
/// The spec must have an [`Estimate`]. `report` is told the fraction that is done, now and then.
pub fn tours(spec: &TourSpec, report: &mut dyn FnMut(f64)) -> String {
    if spec.obstacle().is_some() {
        return "0".into();
    }
    if spec.length() == 1 {
        return "1".into();
    }
    let sweep = Sweep::new(spec);
    let steps: Vec<Step> = sweep.steps_with_folds().collect();
    let mut lookahead = Lookahead::new(&steps, sweep.lines.length());
    let mut adder = Adder::new(usize::MAX);
    let mut layer = Layer::first();
    let needs = estimate::of_each_square(&sweep).expect("the count is in reach");
    let all_seconds: f64 = needs.iter().map(|estimate| estimate.seconds).sum();
    let mut shares = needs.iter().map(|estimate| estimate.seconds / all_seconds);
    let mut done = 0.0;
    for step in &steps {
        let share = if matches!(step, Step::Fold(_)) { 0.0 } else { shares.next().unwrap_or(0.0) };
        let transitions = lookahead.next_transitions(&layer.patterns, &mut || report(done));
        let mut readers = layer.readers(&transitions);
        let mut next = Layer::default();
        let mut followed = 0;
        for (patterns, into_one_pattern) in transitions.chunk_by(Transition::has_target_of).enumerate() {
            adder.add_group(step, &layer, into_one_pattern, &mut next);
            layer.release(into_one_pattern, &mut readers);
            followed += into_one_pattern.len();
            if patterns % PATTERNS_BETWEEN_REPORTS == 0 {
                report(done + share * followed as f64 / transitions.len() as f64);
            }
        }
        layer = next;
        done += share;
    }
    let limbs = if layer.patterns.is_empty() { Vec::new() } else { layer.group(0).count(0).collect() };
    let directions = if spec.anchor().is_none() && !spec.asks_for_cycles() { 2 } else { 1 };
    decimal(&limbs, directions)
}

/// Returns the decimal digits of `factor` times the number with these limbs, the lowest first.
fn decimal(limbs: &[u32], factor: u64) -> String {
    let mut digits: Vec<u8> = Vec::new();
    for &limb in limbs.iter().rev() {
        let mut carry = u64::from(limb) * factor;
        for digit in &mut digits {
            carry += u64::from(*digit) << u32::BITS;
            *digit = (carry % 10) as u8;
            carry /= 10;
        }
        while carry > 0 {
            digits.push((carry % 10) as u8);
            carry /= 10;
        }
    }
    digits.resize(digits.len().max(1), 0);
    digits.iter().rev().map(|digit| char::from(b'0' + digit)).collect()
}

//! Runs a sweep that keeps all its layers, and reads it backwards from the complete tours.

use super::adder::{Adder, Follower};
use super::layer::{Group, Layer};
use super::lookahead::Lookahead;
use super::pairing;
use super::pattern::{self, DUMMY};
use super::step::{Choice, Step, Transition};
use super::sweep::Sweep;
use crate::board::Square;
use crate::knight::spec::TourSpec;
use std::collections::HashMap;

/// The number of limbs that a `u64` holds.
const LIMBS: usize = 2;

struct History<'a> {
    sweep: Sweep<'a>,
    steps: Vec<Step>,
    /// The layer before each step, and the one after the last.
    layers: Vec<Layer>,
}

impl<'a> History<'a> {
    fn new(spec: &'a TourSpec, most_limbs: usize, report: &mut dyn FnMut(f64)) -> Self {
        let sweep = Sweep::new(spec);
        let steps: Vec<Step> = sweep.steps().collect();
        let mut lookahead = Lookahead::new(&steps, sweep.lines.length());
        let mut adder = Adder::new(most_limbs);
        let mut layers = vec![Layer::first()];
        for (index, step) in steps.iter().enumerate() {
            let mut keep_alive = || report(index as f64 / steps.len() as f64);
            let mut next = Layer::default();
            let transitions = lookahead.next_transitions(&layers[index].patterns, &mut keep_alive);
            for into_one_pattern in transitions.chunk_by(Transition::has_target_of) {
                adder.add_group(step, &layers[index], into_one_pattern, &mut next);
            }
            next.shrink();
            layers.push(next);
            keep_alive();
        }
        Self { sweep, steps, layers }
    }

    fn choice(&self, index: usize, transition: &Transition) -> &Choice {
        let Step::Visit { choices, .. } = &self.steps[index] else { unreachable!("a history has no folds") };
        &choices[transition.choice as usize]
    }
}

/// Returns the moves of one tour, or `None` if there is none. Going backwards, it takes each square's first choice
/// that a tour allows, from the state of the lowest rank.
pub fn moves_of_one_tour(spec: &TourSpec, report: &mut dyn FnMut(f64)) -> Option<Vec<[Square; 2]>> {
    let history = History::new(spec, 1, report);
    let History { sweep, steps, layers } = &history;
    let mut follower = Follower::default();
    let mut moves = Vec::new();
    let (mut pattern, mut rank) = (*layers[steps.len()].patterns.first()?, 0);
    for (index, step) in steps.iter().enumerate().rev() {
        let from = &layers[index];
        let way_in = |transition: Transition| {
            let states =
                from.group(transition.source).ranks.iter().zip(follower.ranks(step, from, &transition));
            let lowest = states.filter(|&(_, &after)| after == rank).map(|(&before, _)| before).min()?;
            Some((transition, lowest))
        };
        let mut transitions = step.transitions(&from.patterns).into_iter();
        let (transition, rank_before) =
            transitions.by_ref().filter(|transition| transition.target == pattern).find_map(way_in)?;
        let targets = history.choice(index, &transition).targets.iter().filter(|&&place| place != DUMMY);
        moves.extend(targets.map(|&place| [sweep.squares[index], sweep.squares[index + place as usize]]));
        (pattern, rank) = (from.patterns[transition.source as usize], rank_before);
    }
    Some(moves)
}

/// Counts, for each square of the board, the tours that have their free end there. With two free ends, it counts
/// those that start there. A number too large for a `u64` stays at the largest.
///
/// The tours through a transition are the ways to reach its source times the ways to complete its target.
pub fn tours_by_square(spec: &TourSpec, report: &mut dyn FnMut(f64)) -> Vec<u64> {
    let mut history = History::new(spec, LIMBS, &mut |done| report(done / 2.0));
    let mut follower = Follower::default();
    let mut tours = vec![0u64; spec.size.area() as usize];
    // For each pattern of the layer after the step: the ranks that can be completed, each with its ways.
    let complete = history.layers.pop().unwrap_or_default().patterns.into_iter();
    let mut completions: HashMap<_, Vec<(u32, u64)>> =
        complete.map(|pattern| (pattern, vec![(0, 1)])).collect();
    let mut ways_of_rank = Vec::new();
    while let Some(from) = history.layers.pop() {
        let index = history.layers.len();
        let step = &history.steps[index];
        let tours = &mut tours[spec.size.index_of(history.sweep.squares[index])];
        let mut ways_to_complete = vec![Vec::new(); from.patterns.len()];
        for into_one_pattern in step.transitions(&from.patterns).chunk_by(Transition::has_target_of) {
            let target = into_one_pattern[0].target;
            let Some(after) = completions.get(&target) else { continue };
            let ranks = pairing::pairings(pattern::loose_ends(target)) as usize + 1;
            ways_of_rank.resize(ranks.max(ways_of_rank.len()), 0);
            after.iter().for_each(|&(rank, ways)| ways_of_rank[rank as usize] = ways);
            for transition in into_one_pattern {
                let (choice, source) = (history.choice(index, transition), from.group(transition.source));
                let is_counted =
                    choice.finishes_the_tour() || choice.is_an_end_of_the_tour() && spec.anchor().is_none();
                let ways_to_complete = &mut ways_to_complete[transition.source as usize];
                ways_to_complete.resize(source.ranks.len(), 0u64);
                for (state, &rank) in follower.ranks(step, &from, transition).iter().enumerate() {
                    let ways = ways_of_rank[rank as usize];
                    ways_to_complete[state] = ways_to_complete[state].saturating_add(ways);
                    if is_counted {
                        *tours = tours.saturating_add(ways.saturating_mul(ways_to(source, state)));
                    }
                }
            }
            after.iter().for_each(|&(rank, _)| ways_of_rank[rank as usize] = 0);
        }
        completions = completions_in(&from, ways_to_complete);
        report(1.0 - index as f64 / history.steps.len() as f64 / 2.0);
    }
    tours
}

fn ways_to(group: Group, state: usize) -> u64 {
    (0..).zip(group.count(state)).map(|(limb, value)| u64::from(value) << (limb * u32::BITS)).sum()
}

/// Returns the ranks of each pattern that can be completed, each with its number of ways. `ways_to_complete` has
/// that number for each state of each pattern.
fn completions_in(
    layer: &Layer,
    ways_to_complete: Vec<Vec<u64>>,
) -> HashMap<pattern::Pattern, Vec<(u32, u64)>> {
    let of_pattern = |(index, ways_to_complete): (u32, Vec<u64>)| {
        let states = layer.group(index).ranks.iter().copied().zip(ways_to_complete);
        let viable: Vec<(u32, u64)> = states.filter(|&(_, ways)| ways > 0).collect();
        (!viable.is_empty()).then(|| (layer.patterns[index as usize], viable))
    };
    (0..).zip(ways_to_complete).filter_map(of_pattern).collect()
}

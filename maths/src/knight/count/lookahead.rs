//! Drops the patterns that the rest of the board cannot complete, however their ends are paired.
//!
//! Patterns are far fewer than states. So the last steps are first taken with patterns alone, and then
//! backwards from the complete tour. Further from the board's end, nearly every pattern can be completed.

use super::pattern::Pattern;
use super::step::{Step, Transition};

/// The distance from the board's end at which the lookahead begins, in half lines.
const HALF_LINES: usize = 11;

/// Hands out the transitions of one step after the other, without those that cannot lead to a tour.
pub struct Lookahead<'a> {
    /// The steps that are still to be taken.
    steps: &'a [Step],
    /// The number of steps at the end that the lookahead covers.
    reach: usize,
    /// The patterns that can be completed after each of the last steps, the very last first.
    viable: Vec<Vec<Pattern>>,
}

impl<'a> Lookahead<'a> {
    pub fn new(steps: &'a [Step], line_length: usize) -> Self {
        Self { steps, reach: steps.len().min(HALF_LINES * line_length / 2), viable: Vec::new() }
    }

    /// Returns the transitions of the next step that are worth following. `keep_alive` is called now and then.
    pub fn next_transitions(
        &mut self,
        patterns: &[Pattern],
        keep_alive: &mut dyn FnMut(),
    ) -> Vec<Transition> {
        if self.steps.len() == self.reach {
            self.look_ahead(patterns, keep_alive);
        }
        let mut transitions = self.steps[0].transitions(patterns);
        self.steps = &self.steps[1..];
        if let Some(viable) = self.viable.pop() {
            keep_those_into(&viable, &mut transitions);
        }
        transitions
    }

    fn look_ahead(&mut self, patterns: &[Pattern], keep_alive: &mut dyn FnMut()) {
        let mut reached: Vec<Vec<Pattern>> = Vec::new();
        for step in self.steps {
            let mut transitions = step.transitions(reached.last().map_or(patterns, Vec::as_slice));
            transitions.dedup_by_key(|transition| transition.target);
            reached.push(transitions.iter().map(|transition| transition.target).collect());
            keep_alive();
        }
        // After the last step, only a complete tour is left.
        let mut viable = reached.pop().unwrap_or_default();
        for (step, sources) in self.steps[1..].iter().zip(reached).rev() {
            let mut transitions = step.transitions(&sources);
            keep_those_into(&viable, &mut transitions);
            let mut is_viable = vec![false; sources.len()];
            transitions.iter().for_each(|transition| is_viable[transition.source as usize] = true);
            let kept =
                sources.iter().zip(is_viable).filter_map(|(&pattern, is_kept)| is_kept.then_some(pattern));
            let mut kept: Vec<Pattern> = kept.collect();
            kept.shrink_to_fit();
            self.viable.push(std::mem::replace(&mut viable, kept));
            keep_alive();
        }
        self.viable.push(viable);
    }
}

/// Keeps the transitions that lead to one of the targets. Both lists must be sorted.
fn keep_those_into(targets: &[Pattern], transitions: &mut Vec<Transition>) {
    let mut targets = targets.iter().copied().peekable();
    transitions.retain(|transition| {
        while targets.next_if(|&target| target < transition.target).is_some() {}
        targets.peek() == Some(&transition.target)
    });
}

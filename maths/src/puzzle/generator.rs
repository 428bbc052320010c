//! Generates a puzzle: removes clues from a candidate for as long as it stays fair, and keeps it if it then
//! has the level.

use super::candidate::Candidate;
use super::grader::is_solved_by;
use super::rules::{GaveUp, count_solutions};
use super::{Level, Puzzle, Squares};
use crate::Variant;
use crate::random::Random;
use std::task::Poll;

/// The number of positions that one search may visit, which takes about a millisecond. A candidate that needs
/// more is thrown away, as it would be a chore to solve.
const SEARCH_BUDGET: u32 = 4000;

/// Generates the puzzle that a variant, a level and a seed name.
pub struct Generator {
    variant: Variant,
    level: Level,
    random: Random,
    candidate: Option<Candidate>,
}

impl Generator {
    pub fn new(variant: Variant, level: Level, seed: u64) -> Self {
        Self { variant, level, random: Random(seed), candidate: None }
    }

    /// Draws a candidate, tries to remove one clue, or grades the result.
    pub fn advance(&mut self) -> Poll<Puzzle> {
        let Some(Candidate { puzzle, mut untried_clues }) = self.candidate.take() else {
            self.candidate = Candidate::new(self.variant, self.level, &mut self.random);
            return Poll::Pending;
        };
        let Some(clue) = untried_clues.pop() else {
            return if self.is_fit(&puzzle) { Poll::Ready(puzzle) } else { Poll::Pending };
        };
        let harder = without(&puzzle, clue);
        let is_fair = match self.level {
            Level::Singles | Level::OneAhead | Level::TwoAhead => {
                Ok(is_solved_by(&*harder.rules(), self.level))
            }
            Level::Chains | Level::Cases => has_one_solution(&harder),
        };
        if let Ok(is_fair) = is_fair {
            self.candidate = Some(Candidate { puzzle: if is_fair { harder } else { puzzle }, untried_clues });
        }
        Poll::Pending
    }

    fn is_fit(&self, puzzle: &Puzzle) -> bool {
        let looks_right = match self.variant {
            Variant::Queens => !puzzle.given.is_empty() && !puzzle.blocked.is_empty(),
            Variant::Knight => puzzle.given.len() >= 3,
        };
        let rules = puzzle.rules();
        let mut easier = Level::ALL.into_iter().filter(|&level| level < self.level);
        // Step 1 is always given. Where no clue is to spare, that holds for this one too.
        let needs_its_start = || match (self.variant, self.level) {
            (Variant::Knight, Level::Chains | Level::Cases) => {
                matches!(has_one_solution(&without(puzzle, puzzle.solution[0])), Ok(false))
            }
            (Variant::Knight, Level::Singles | Level::OneAhead | Level::TwoAhead) | (Variant::Queens, _) => {
                true
            }
        };
        looks_right
            && matches!(has_one_solution(puzzle), Ok(true))
            // Cases solve whatever has one solution.
            && (self.level == Level::Cases || is_solved_by(&*rules, self.level))
            && easier.next_back().is_none_or(|level| !is_solved_by(&*rules, level))
            && needs_its_start()
    }
}

/// Returns the puzzle without this clue. The knight's holes are its board, and never among the clues that are
/// removed.
fn without(puzzle: &Puzzle, clue: usize) -> Puzzle {
    let clue = Squares::only(clue);
    Puzzle { given: puzzle.given - clue, blocked: puzzle.blocked - clue, ..puzzle.clone() }
}

fn has_one_solution(puzzle: &Puzzle) -> Result<bool, GaveUp> {
    let rules = puzzle.rules();
    Ok(count_solutions(&*rules, rules.start(), 2, &mut { SEARCH_BUDGET })? == 1)
}

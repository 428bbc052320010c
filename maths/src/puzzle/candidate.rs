//! Draws a *candidate* for a puzzle: a random solution with far more clues than it needs.

use super::rules::{Outlook, Rules, State};
use super::{Level, Puzzle, Squares, all_squares};
use crate::Variant;
use crate::board::Size;
use crate::knight::Graph;
use crate::random::Random;

/// Holds a puzzle from which the generator is still removing clues.
pub struct Candidate {
    pub puzzle: Puzzle,
    /// The given and blocked squares that the generator has yet to try to remove, the next one last.
    pub untried_clues: Vec<usize>,
}

impl Candidate {
    /// Draws a candidate, or returns `None` if this try has come to nothing.
    pub fn new(variant: Variant, level: Level, random: &mut Random) -> Option<Self> {
        match variant {
            Variant::Queens => queens(level, random),
            Variant::Knight => knight(level, random),
        }
    }
}

/// Draws a candidate for the queens, in which every free square without a queen is blocked.
fn queens(level: Level, random: &mut Random) -> Option<Candidate> {
    // The side of the board, and the number of given queens.
    let shapes = match level {
        Level::Singles => [(5, 1), (6, 1)],
        Level::OneAhead => [(7, 1), (8, 2)],
        Level::TwoAhead => [(8, 1), (9, 2)],
        Level::Chains => [(9, 1), (10, 2)],
        Level::Cases => [(9, 1), (10, 1)],
    };
    let (n, given_count) = shapes[random.below(shapes.len())];
    let (size, none) = (Size::square(n), Squares::default());
    let empty = Puzzle { variant: Variant::Queens, size, solution: Vec::new(), given: none, blocked: none };
    let rules = empty.rules();
    let queens = random_queens(&*rules, rules.start(), random)?;
    let solution = random.shuffled(queens.iter());
    let mut untried_clues = solution[..given_count].to_vec();
    let (given, blocked) = (untried_clues.iter().copied().collect(), all_squares(size) - queens);
    let blocked =
        blocked & untried_clues.iter().fold(rules.start(), |state, &queen| rules.place(state, queen)).open;
    untried_clues.extend(random.shuffled(blocked.iter()));
    Some(Candidate { puzzle: Puzzle { solution, given, blocked, ..empty }, untried_clues })
}

fn random_queens(rules: &dyn Rules, state: State, random: &mut Random) -> Option<Squares> {
    let choice = match rules.outlook(state) {
        Outlook::Solved => return Some(state.pieces),
        Outlook::Dead(_) => return None,
        Outlook::Forced { square, .. } => Squares::only(square),
        Outlook::Choice(squares) => squares,
    };
    random
        .shuffled(choice.iter())
        .into_iter()
        .find_map(|square| random_queens(rules, rules.place(state, square), random))
}

/// Draws a candidate for the knight, in which every step is given. The squares that a random path has left
/// out are the holes.
fn knight(level: Level, random: &mut Random) -> Option<Candidate> {
    let (size, most_holes) = match level {
        Level::Singles => (Size::new(4, 4), 4),
        Level::OneAhead => (Size::new(5, 4), 3),
        Level::TwoAhead => (Size::new(5, 5), 4),
        Level::Chains => (Size::new(5, 5), 3),
        Level::Cases => (Size::new(6, 6), 4),
    };
    let solution = random_path(size, random);
    let given: Squares = solution.iter().copied().collect();
    let blocked = all_squares(size) - given;
    // A given last step keeps the reasoning plain, as no other square may then be a dead end. So it stays, or
    // is the last to go.
    let (&last, between) = solution[1..].split_last()?;
    let mut untried_clues = if level >= Level::Chains { vec![last] } else { Vec::new() };
    untried_clues.extend(random.shuffled(between.iter().copied()));
    let puzzle = Puzzle { variant: Variant::Knight, size, solution, given, blocked };
    (blocked.len() <= most_holes).then_some(Candidate { puzzle, untried_clues })
}

/// Returns a path by Warnsdorff's rule, with so much noise that it gives nothing away.
fn random_path(size: Size, random: &mut Random) -> Vec<usize> {
    const NOISE: usize = 4;
    let moves = Graph::of_board(size).neighbours;
    let (mut path, mut open) = (Vec::new(), all_squares(size));
    let mut next = Some(random.below(moves.len()));
    while let Some(square) = next {
        path.push(square);
        open = open - Squares::only(square);
        let onward_moves = |target: usize| (moves[target] & open).len() as usize;
        // A square without an onward move would end the path.
        let urgency =
            |&target: &usize| (onward_moves(target) == 0, onward_moves(target) + random.below(NOISE));
        next = (moves[square] & open).iter().min_by_key(urgency);
    }
    path
}

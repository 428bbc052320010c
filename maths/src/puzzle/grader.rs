//! Solves a puzzle as a person would, one deduction at a time and the easiest first.
//!
//! Here `#` is blocked and `·` is attacked. The upper row has two free squares, and a queen on `x` would attack
//! both. So `x` is crossed out, by looking one piece ahead.
//!
//! ```text
//! # · _ _ ·
//! · _ _ x _
//! ```

use super::rules::{DeadEnd, Force, Outlook, Rules, State, count_solutions};
use super::{Level, Squares};

/// Describes one step of reasoning. `S` is a square, or its index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deduction<S> {
    Place(S, Force),
    /// A piece on the first square of the trial would force those on the others, and then it would end badly.
    CrossOut {
        trial: Vec<S>,
        ending: Ending<S>,
    },
}

/// Says how a trial fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending<S> {
    Dead(DeadEnd),
    /// One of these squares would get the next piece, and each leads to dead ends only.
    Cases(Vec<S>),
}

impl<S: Copy> Deduction<S> {
    /// Returns the square that gets a piece or a cross.
    pub fn square(&self) -> S {
        match self {
            Self::Place(square, _) => *square,
            Self::CrossOut { trial, .. } => trial[0],
        }
    }

    /// Returns the pieces that the deduction supposes.
    pub fn trial(&self) -> &[S] {
        match self {
            Self::Place(..) => &[],
            Self::CrossOut { trial, .. } => trial,
        }
    }

    /// Returns the lowest level whose puzzles may need this deduction.
    pub fn level(&self) -> Level {
        match self {
            Self::Place(_, force) => force.level(),
            Self::CrossOut { ending: Ending::Cases(_), .. } => Level::Cases,
            Self::CrossOut { trial, .. } => match trial.len() {
                1 => Level::OneAhead,
                2 => Level::TwoAhead,
                _ => Level::Chains,
            },
        }
    }

    pub(super) fn map<T>(self, convert: impl Fn(S) -> T) -> Deduction<T> {
        let convert_all = |squares: Vec<S>| squares.into_iter().map(&convert).collect();
        match self {
            Self::Place(square, force) => Deduction::Place(convert(square), force),
            Self::CrossOut { trial, ending } => Deduction::CrossOut {
                trial: convert_all(trial),
                ending: match ending {
                    Ending::Dead(dead_end) => Ending::Dead(dead_end),
                    Ending::Cases(squares) => Ending::Cases(convert_all(squares)),
                },
            },
        }
    }
}

/// Holds a piece that is tried out, with all that it forces.
struct Trial {
    squares: Vec<usize>,
    state: State,
    /// The outlook after the last piece. It is never `Forced`, unless the trial was cut short.
    outlook: Outlook,
}

impl Trial {
    fn of(rules: &dyn Rules, before: State, square: usize, longest: usize) -> Self {
        let (mut squares, mut state) = (vec![square], rules.place(before, square));
        loop {
            match rules.outlook(state) {
                Outlook::Forced { square, others, .. } if squares.len() < longest => {
                    let is_fatal =
                        |&other: &usize| matches!(rules.outlook(rules.place(state, other)), Outlook::Dead(_));
                    let next = others.iter().find(is_fatal).unwrap_or(square);
                    squares.push(next);
                    state = rules.place(state, next);
                }
                outlook => return Self { squares, state, outlook },
            }
        }
    }
}

/// Returns the easiest deduction, if there is one up to that level. The state must have exactly one solution.
pub fn deduce(rules: &dyn Rules, state: State, hardest: Level) -> Option<Deduction<usize>> {
    let narrowest = match rules.outlook(state) {
        Outlook::Solved | Outlook::Dead(_) => return None,
        Outlook::Forced { square, force, .. } => {
            return (force.level() <= hardest).then_some(Deduction::Place(square, force));
        }
        Outlook::Choice(squares) => squares,
    };
    // Crossing out one of the narrowest choice helps most.
    let candidates = || narrowest.iter().chain((state.candidates - narrowest).iter());
    let trials = |longest| candidates().map(move |square| Trial::of(rules, state, square, longest));
    let fatal = |trial: Trial| match trial.outlook {
        Outlook::Dead(dead_end) => Some((trial.squares, Ending::Dead(dead_end))),
        _ => None,
    };
    let (trial, ending) =
        Level::ALL.into_iter().take_while(|&level| level <= hardest).find_map(|level| match level {
            Level::Singles => None,
            Level::OneAhead => trials(1).find_map(fatal),
            Level::TwoAhead => trials(2).find_map(fatal),
            Level::Chains => trials(usize::MAX).filter_map(fatal).min_by_key(|(squares, _)| squares.len()),
            Level::Cases => fewest_cases(rules, &mut trials(usize::MAX)),
        })?;
    Some(Deduction::CrossOut { trial, ending })
}

/// Returns the trial that the smallest search rules out.
fn fewest_cases(
    rules: &dyn Rules,
    trials: &mut dyn Iterator<Item = Trial>,
) -> Option<(Vec<usize>, Ending<usize>)> {
    let (mut best, mut fewest_positions) = (None, u32::MAX);
    for trial in trials {
        let Outlook::Choice(cases) = trial.outlook else { continue };
        let mut budget = fewest_positions - 1;
        if let Ok(0) = count_solutions(rules, trial.state, 1, &mut budget) {
            fewest_positions -= budget + 1;
            best = Some((trial.squares, Ending::Cases(cases.iter().collect())));
        }
    }
    best
}

/// Follows one of the cases at the end of a trial, and returns the longer trial with its own ending.
pub fn follow_case(
    rules: &dyn Rules,
    before: State,
    trial: &[usize],
    case: usize,
) -> Option<Deduction<usize>> {
    let state = trial.iter().fold(before, |state, &square| rules.place(state, square));
    let Trial { squares, outlook, .. } = Trial::of(rules, state, case, usize::MAX);
    let ending = match outlook {
        Outlook::Dead(dead_end) => Ending::Dead(dead_end),
        Outlook::Choice(cases) => Ending::Cases(cases.iter().collect()),
        Outlook::Solved | Outlook::Forced { .. } => return None,
    };
    Some(Deduction::CrossOut { trial: [trial, &squares].concat(), ending })
}

/// Returns whether deductions up to that level solve the puzzle. If so, there is exactly one solution.
pub fn is_solved_by(rules: &dyn Rules, hardest: Level) -> bool {
    let mut state = rules.start();
    while let Some(deduction) = deduce(rules, state, hardest) {
        state = match deduction {
            Deduction::Place(square, _) => rules.place(state, square),
            Deduction::CrossOut { trial, .. } => rules.cross(state, Squares::only(trial[0])),
        };
    }
    matches!(rules.outlook(state), Outlook::Solved)
}

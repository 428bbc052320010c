//! Describes what one step of the sweep may do to a pattern.

use super::pairing::Change;
use super::pattern::{self, DUMMY, FINISHED, Pattern, moves_at};

/// Describes one way to give the sweep's square the moves that it lacks.
pub struct Choice {
    /// The bits that decide whether the choice applies to a pattern. They must equal `expected`.
    tested: Pattern,
    expected: Pattern,
    added: Pattern,
    /// The places of the squares that the new moves lead to.
    pub targets: Vec<u32>,
}

impl Choice {
    pub fn new(targets: Vec<Target>) -> Self {
        let moves_so_far = 2 - targets.len() as u64;
        Self {
            tested: targets.iter().fold(moves_at(0, 0b11), |bits, target| bits | target.clear | target.set),
            expected: targets.iter().fold(moves_at(0, moves_so_far), |bits, target| bits | target.set),
            added: targets.iter().map(|target| target.added).sum(),
            targets: targets.iter().map(|target| target.place).collect(),
        }
    }

    pub fn finishes_the_tour(&self) -> bool {
        self.added & FINISHED != 0
    }

    pub fn is_an_end_of_the_tour(&self) -> bool {
        self.targets.contains(&DUMMY)
    }
}

/// Describes a square that a move may lead to, with the bits that must be clear and set for that, and what it adds.
#[derive(Clone, Copy)]
pub struct Target {
    place: u32,
    clear: Pattern,
    set: Pattern,
    added: Pattern,
}

impl Target {
    /// Returns the target for a move to the square at this place.
    pub fn on_board(place: u32) -> Self {
        Self { place, clear: moves_at(place, 2), set: 0, added: moves_at(place, 1) }
    }

    /// Returns the target for the dummy vertex's move that has this bit. It is allowed once the moves in `after`
    /// are made.
    pub fn dummy(bit: Pattern, after: Pattern) -> Self {
        Self { place: DUMMY, clear: bit, set: after, added: bit }
    }
}

/// Describes one step of the sweep, which leads from a layer to the next.
pub enum Step {
    /// Gives the sweep's square its missing moves.
    Visit {
        choices: Vec<Choice>,
        /// The only pattern without loose ends that may follow: the tour is complete.
        complete: Option<Pattern>,
    },
    /// Merges each pattern with its reflection, and holds the place of each place's image. Where the rest of the
    /// board is its own reflection, the two have the same future, so one stands for both.
    Fold(Vec<u32>),
}

/// Leads from the pattern with the index `source` to the pattern `target`.
#[derive(Clone, Copy)]
pub struct Transition {
    pub target: Pattern,
    pub source: u32,
    /// The index of a choice. In a fold, it is 1 for a pattern that is reflected.
    pub choice: u32,
}

impl Transition {
    pub fn has_target_of(&self, other: &Self) -> bool {
        self.target == other.target
    }
}

impl Step {
    /// Returns the transitions from these patterns, sorted by their targets.
    pub fn transitions(&self, patterns: &[Pattern]) -> Vec<Transition> {
        let mut transitions = Vec::new();
        match self {
            Self::Visit { choices, complete, .. } => {
                for (choice, Choice { tested, expected, added, .. }) in (0..).zip(choices) {
                    for (source, pattern) in (0..).zip(patterns) {
                        if pattern & tested == *expected {
                            let target = pattern::without_first_square(pattern + added);
                            if pattern::loose_ends(target) != 0 || Some(target) == *complete {
                                transitions.push(Transition { target, source, choice });
                            }
                        }
                    }
                }
            }
            Self::Fold(images) => transitions.extend((0..).zip(patterns).map(|(source, &pattern)| {
                // Told apart by their far squares, the kept patterns go on merging for longest.
                let target =
                    std::cmp::min_by_key(pattern, pattern::reflected(pattern, images), |p| p.reverse_bits());
                Transition { target, source, choice: u32::from(target != pattern) }
            })),
        }
        // Each choice gives a sorted run, which this sort merges.
        transitions.sort_by_key(|transition| transition.target);
        transitions
    }

    /// Returns what a transition from this pattern does to the pairing of its loose ends.
    pub fn changes(&self, mut pattern: Pattern, choice: u32) -> [Option<Change>; 2] {
        let mut changes = [None; 2];
        match self {
            Self::Visit { choices, .. } => {
                for (change, &place) in changes.iter_mut().zip(&choices[choice as usize].targets) {
                    let before = pattern::loose_ends_before(pattern, place);
                    *change = Some(
                        match (pattern::is_loose_end(pattern, 0), pattern::is_loose_end(pattern, place)) {
                            (false, false) => Change::Open(before + 1),
                            (true, false) => Change::Lengthen(before - 1),
                            (false, true) => Change::Fetch(before),
                            (true, true) => Change::Join(before),
                        },
                    );
                    pattern += moves_at(0, 1) + moves_at(place, 1);
                }
            }
            Self::Fold(images) if choice == 1 => {
                let reflected = pattern::reflected(pattern, images);
                // The dummy vertex stays the last end.
                let mut numbers = std::array::from_fn(|end| end as u8);
                let ends = (0..).zip(images).filter(|&(place, _)| pattern::is_loose_end(pattern, place));
                for (number, (_, &image)) in numbers.iter_mut().zip(ends) {
                    *number = pattern::loose_ends_before(reflected, image);
                }
                changes[0] = Some(Change::Reflect(numbers));
            }
            Self::Fold(_) => {}
        }
        changes
    }
}

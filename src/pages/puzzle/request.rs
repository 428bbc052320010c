//! Which puzzle is meant.

use super::saved::Saved;
use crate::request::{Address, Parameters, Refusal};
use crate::run::Runtime;
use maths::Variant;
use maths::puzzle::Level;

pub const LEVEL: &str = "level";
pub const SEED: &str = "seed";
pub const SHEET: &str = "sheet";

/// With more, the squares get too small to write in.
const MOST_ON_A_SHEET: u64 = 12;
/// The puzzle of 29 December 2026 has the seed 26122900. So "Next" does not lead to tomorrow's.
const SEEDS_A_DAY: u64 = 100;
const WITHOUT_CENTURY: u64 = 1_000_000;

pub const fn path(variant: Variant) -> &'static str {
    match variant {
        Variant::Queens => "/queens/puzzle",
        Variant::Knight => "/knight/puzzle",
    }
}

pub fn level_numbered(number: u64) -> Option<Level> {
    Level::ALL.into_iter().find(|level| level.number() == number)
}

pub fn todays_seed(runtime: &Runtime) -> u64 {
    runtime.clock.today() % WITHOUT_CENTURY * SEEDS_A_DAY
}

/// All that determines a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name {
    pub variant: Variant,
    pub level: Level,
    pub seed: u64,
}

impl Name {
    pub fn later_by(self, count: u64) -> Self {
        Self { seed: self.seed.wrapping_add(count), ..self }
    }

    pub fn address(self, sheet: Option<u64>) -> Address {
        let mut address =
            Address::new(path(self.variant)).with(LEVEL, self.level.number()).with(SEED, self.seed);
        address.set_number(SHEET, sheet);
        address
    }
}

pub struct PuzzleRequest {
    variant: Variant,
    pub level: Option<Level>,
    pub seed: Option<u64>,
    /// How many to print.
    pub sheet: Option<u64>,
}

impl PuzzleRequest {
    pub fn read(variant: Variant, parameters: &mut Parameters) -> Result<Self, Refusal> {
        Ok(Self {
            variant,
            level: parameters.number(LEVEL, 1..=Level::ALL.len() as u64)?.and_then(level_numbered),
            seed: parameters.number(SEED, 0..=u64::MAX)?,
            sheet: parameters.number(SHEET, 1..=MOST_ON_A_SHEET)?,
        })
    }

    /// The bare page resumes the puzzle in hand, or after a solved one gives today's of that level.
    pub fn name(&self, runtime: &Runtime) -> Name {
        let (variant, today, saved) = (self.variant, todays_seed(runtime), Saved(&*runtime.storage));
        let is_bare = (self.level, self.seed, self.sheet) == (None, None, None);
        match saved.in_hand(variant).filter(|_| is_bare) {
            Some(name) if saved.was_solved(name) => Name { seed: today, ..name },
            Some(name) => name,
            None => Name {
                variant,
                level: self.level.unwrap_or(Level::Singles),
                seed: self.seed.unwrap_or(today),
            },
        }
    }
}

//! Reads and writes the addresses of the Formula page.

use super::code::{LANGUAGE_NAMES, LANGUAGES};
use crate::pages::shared::addresses::FORMULA_PATH;
use crate::pages::shared::code::Language;
use requests::{Address, Construction, Parameters, Refusal};

/// Holds the checked parameters of a Formula address.
#[derive(Clone, Copy)]
pub struct FormulaRequest {
    pub n: u64,
    /// The column to look up, counted from 0.
    pub column: Option<u64>,
    /// The seed of a random solution. Without one, the formula builds the solution.
    pub seed: Option<u64>,
    pub shows_plain: bool,
    pub language: Language,
    /// Whether the Solutions page has redirected here, because n is too large for a listing.
    pub was_too_large_to_list: bool,
}

impl FormulaRequest {
    pub fn read(parameters: &mut Parameters) -> Result<Self, Refusal> {
        let Construction { n, column, seed, shows_plain } = parameters.queens_construction()?;
        Ok(Self {
            n,
            column,
            seed,
            shows_plain,
            language: LANGUAGES[parameters.choice("code", LANGUAGE_NAMES)?.unwrap_or(0)],
            was_too_large_to_list: parameters.text("from") == Some("solutions"),
        })
    }
}

/// Returns the address of the formula's solution for `n`.
pub fn address(n: u64) -> Address {
    Address::new(FORMULA_PATH).with("n", n)
}

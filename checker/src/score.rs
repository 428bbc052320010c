//! Turns a report into a score from 0 to 1, for an autograder.

use crate::{Grade, Report, Want};

/// The highest score of a text that is not right. Rounding must not give it full marks.
const NEARLY_RIGHT: u64 = 99;

impl Report {
    /// Returns 1 for a right text. Otherwise it is the share of different right answers among all answers, rounded
    /// down to hundredths. Where all are wanted, each missing one counts as an answer, and a false total as one more.
    ///
    /// So 90 of the 92 solutions, one of them twice, and the total 91 score 90 ÷ (91 + 2 + 1) = 0.95.
    pub fn score(&self) -> f64 {
        let figures = self.figures();
        let false_total = u64::from(self.claim.as_ref().is_some_and(|claim| !claim.is_true()));
        let out_of = match (self.grade, self.want, figures.missing) {
            (Grade::Right, ..) => return 1.0,
            (_, Some(Want::Count), _) | (_, Some(Want::All), None) => return 0.0,
            (_, Some(Want::All), Some(missing)) => figures.answers + missing + false_total,
            (_, Some(Want::One) | None, _) => figures.answers,
        };
        (100 * figures.right / out_of.max(1)).min(NEARLY_RIGHT) as f64 / 100.0
    }

    /// Tells whether the text may well be right: all solutions are wanted, none of its answers has a flaw, and their
    /// board is too large to count.
    pub fn is_undecided(&self) -> bool {
        self.grade == Grade::Unfinished && self.want == Some(Want::All) && self.judged.is_some()
    }
}

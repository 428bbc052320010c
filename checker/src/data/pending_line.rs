//! Holds back a labelled line with a few values, such as `Start: a1`, until the next line tells whether they
//! are data.

use super::line::{Line, LineTemplate};
use crate::tokens::{Kind, Token};

/// The words that announce a board's size. Two numbers after one of them are no square.
pub const SIZE_WORDS: [&str; 5] = ["size", "board", "größe", "brett", "dimension"];
const START_WORDS: [&str; 5] = ["start", "from", "von", "beginn", "anfang"];

/// Holds a labelled line whose few values are data only if the next line continues them.
pub struct PendingLine<'a> {
    pub line: &'a str,
    pub values: Vec<Token>,
    template: LineTemplate<'a>,
    /// The label's last word, if the label announces the knight's start.
    start_label: Option<Token>,
}

impl<'a> PendingLine<'a> {
    /// Returns the line as a pending one, if it has labelled values that are no board size.
    pub fn of(line: &Line<'a, '_>, template: LineTemplate<'a>) -> Option<Self> {
        let range = line.labelled_values()?;
        let is_size =
            range.len() == 2 && line.tokens[range.start].kind == Kind::Number && line.mentions(&SIZE_WORDS);
        let start_label = line.mentions(&START_WORDS).then(|| line.tokens[range.start - 1]);
        (!is_size).then(|| Self {
            line: line.text,
            values: line.tokens[range].to_vec(),
            template,
            start_label,
        })
    }

    /// Returns whether `values` repeat the pending square. `Start: a1` may be followed by a path that begins
    /// with a1 again.
    fn is_repeated_by(&self, line: &Line, values: &[Token]) -> bool {
        let text_of = |value| line.source.of(value);
        self.values.len() <= 2
            && self.values[0].kind != Kind::Symbols
            && self.values.iter().map(text_of).eq(values.iter().map(text_of))
    }

    /// Returns whether `line` continues the pending line, as `(3, 2)` continues `path = (1, 1)`, and
    /// `Solution 2: [1, 3, 0, 2]` continues `Solution 1: [7, 3`.
    pub fn is_continued_by(&self, line: &Line) -> bool {
        if let Some(template) = line.template() {
            return template.has_same_words(self.template) && line.wide_phrases().is_some();
        }
        let (first, count) = (self.values[0].kind, self.values.len());
        let is_more_of_the_same = line.tokens.len() == count
            && (count > 1 || first == line.tokens[0].kind && first != Kind::Number);
        !self.is_repeated_by(line, line.tokens) && (line.depths[0] > 0 || is_more_of_the_same)
    }

    /// Returns the values of a start such as `Start: (0, 0)` in the form of the next line, `Move 1: (2, 1)`.
    /// If that line has a step number, the start gets the one before it.
    pub fn as_step_before(&self, line: &Line) -> Option<Vec<Token>> {
        let next: Vec<Token> = line.tokens.iter().filter(|token| !token.is_word()).copied().collect();
        let (step, square) = next.split_at_checked(next.len().checked_sub(self.values.len())?)?;
        let label = self
            .start_label
            .filter(|_| square[0].kind == self.values[0].kind && !self.is_repeated_by(line, square))?;
        let own_step = match step {
            [] => None,
            [step] => Some(Token::new(Kind::Number, step.number()?.checked_sub(1)?, label.range())),
            _ => return None,
        };
        Some(own_step.into_iter().chain(self.values.iter().copied()).collect())
    }
}

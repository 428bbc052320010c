//! The text that is being checked, and the way from an offset in it to a line that a message can name.

use super::tokens::grouping::lines;
use super::tokens::word::SHORTEST_DRAWN_ROW;
use super::tokens::{Kind, Token};
use super::{LeftOut, Place, Reason, Unreadable};
use std::ops::Range;

/// The line number is noted once in so many bytes, and counted from there.
const BYTES_PER_INDEX_ENTRY: usize = 4096;
const LONGEST_QUOTE: usize = 60;
const QUOTED_LEFT_OUT_LINES: usize = 3;

pub struct Source<'a> {
    pub text: &'a str,
    line_index: Vec<u64>,
}

/// CR, LF and CRLF each end one line.
pub fn line_breaks(text: &str, range: Range<usize>) -> u64 {
    let bytes = text.as_bytes();
    let ends_line =
        |&at: &usize| bytes[at] == b'\n' || bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n');
    range.filter(ends_line).count() as u64
}

/// The text without the escape sequences that colour it in a terminal, such as `ESC [ 3 1 m`.
pub fn without_colours(text: String) -> String {
    if !text.contains('\x1b') {
        return text;
    }
    let mut pieces = text.split("\x1b[");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |plain, piece| {
        let after_parameters = piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        plain + after_parameters.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(after_parameters)
    })
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut line_index = vec![1];
        for (entry, end) in (BYTES_PER_INDEX_ENTRY..=text.len()).step_by(BYTES_PER_INDEX_ENTRY).enumerate() {
            line_index.push(line_index[entry] + line_breaks(text, end - BYTES_PER_INDEX_ENTRY..end));
        }
        Self { text, line_index }
    }

    pub fn lines(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.text.split(['\n', '\r']).filter(|line| !line.is_empty())
    }

    pub fn line_of(&self, offset: usize) -> u64 {
        let entry = offset / BYTES_PER_INDEX_ENTRY;
        self.line_index[entry] + line_breaks(self.text, entry * BYTES_PER_INDEX_ENTRY..offset)
    }

    /// The range of a part of the text.
    pub fn range_of(&self, part: &str) -> Range<usize> {
        let start = part.as_ptr() as usize - self.text.as_ptr() as usize;
        start..start + part.len()
    }

    pub fn of(&self, token: &Token) -> &'a str {
        &self.text[token.range()]
    }

    /// The digits of `41586372`, or of a drawn row such as `0100`.
    pub fn digits_of(&self, value: &Token) -> Option<&'a str> {
        let word = Some(self.of(value))
            .filter(|word| value.kind == Kind::Number && word.len() >= SHORTEST_DRAWN_ROW)?;
        word.bytes().all(|byte| byte.is_ascii_digit()).then_some(word)
    }

    pub fn between(&self, earlier: &Token, later: &Token) -> &'a str {
        &self.text[earlier.range().end..later.range().start]
    }

    /// The line that holds this token.
    pub fn line_containing(&self, token: &Token) -> Range<usize> {
        let Range { start, end } = token.range();
        let line_start = self.text[..start].rfind(['\n', '\r']).map_or(0, |at| at + 1);
        line_start..self.text[end..].find(['\n', '\r']).map_or(self.text.len(), |at| end + at)
    }

    pub fn place(&self, range: Range<usize>) -> Place {
        let words = self.text[range.clone()].trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        Place { line: self.line_of(range.start), words: words.chars().take(LONGEST_QUOTE).collect() }
    }

    pub fn refuse(&self, token: &Token, reason: Reason) -> Unreadable {
        self.refuse_part(self.of(token), reason)
    }

    pub fn refuse_part(&self, part: &str, reason: Reason) -> Unreadable {
        Unreadable { reason, place: Some(self.place(self.range_of(part))) }
    }
}

impl LeftOut {
    /// Lines may be noted in any order. `line` is asked for only if it may be among those that are quoted.
    pub(super) fn note_line(&mut self, source: &Source, start: usize, line: impl FnOnce() -> Range<usize>) {
        self.line_count += 1;
        let last_quoted = self.lines.get(QUOTED_LEFT_OUT_LINES - 1).map_or(u64::MAX, |place| place.line);
        if source.line_index[start / BYTES_PER_INDEX_ENTRY] < last_quoted {
            self.lines.push(source.place(line()));
            self.lines.sort_by_key(|place| place.line);
            self.lines.truncate(QUOTED_LEFT_OUT_LINES);
        }
    }

    pub(super) fn note_lines_of(&mut self, source: &Source, values: &[Token]) {
        for line in lines(values).filter(|line| line[0].gap.breaks_line()) {
            self.note_line(source, line[0].range().start, || source.line_containing(&line[0]));
        }
    }

    pub(super) fn note_words(&mut self, source: &Source, words: Range<usize>) {
        self.words.get_or_insert_with(|| source.place(words));
    }
}

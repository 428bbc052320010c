//! Cuts an answer into numbers, squares and marks, and sets titles and labels aside.

use super::lists::Header;
use super::{Problem, Unreadable};
use crate::formats::typed;
use std::task::Poll;

/// Three for each of a million lines, and some to spare.
const MAX_TOKENS: usize = 3_100_000;
const QUEEN_MARKS: [char; 6] = ['Q', 'D', 'q', 'd', '♛', '♕'];
const BLANK_MARKS: [char; 6] = ['.', '_', '-', '·', '–', '□'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Number(u32),
    /// A name such as `b3`: column and row, from 1.
    Name(u32, u32),
    Queen,
    /// So many empty squares.
    Blanks(u32),
}

/// What stands between two items, from the slightest to the clearest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    Nothing,
    Mark,
    Space,
    MarkAndSpace,
    Semicolon,
    /// A line break or a bracket.
    Break,
}

impl Gap {
    fn of(character: char) -> Option<Self> {
        Some(match character {
            ',' | '|' | '│' | '/' | '>' | '→' => Self::Mark,
            ';' => Self::Semicolon,
            '\n' | '\r' | '(' | ')' | '[' | ']' | '{' | '}' => Self::Break,
            '"' | '\'' | '`' | '\u{feff}' | '\u{200b}' => Self::Nothing,
            _ => return character.is_whitespace().then_some(Self::Space),
        })
    }

    fn and(self, other: Self) -> Self {
        let is_both = matches!((self, other), (Self::Mark, Self::Space) | (Self::Space, Self::Mark));
        if is_both { Self::MarkAndSpace } else { self.max(other) }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub item: Item,
    pub gap_before: Gap,
    /// Where its word starts in the text.
    pub offset: u32,
}

/// An answer that is being cut up. It takes a while, so it is done piece by piece.
pub struct Scan {
    text: String,
    offset: usize,
    gap: Gap,
    line: Line,
    pub(super) tokens: Vec<Token>,
    /// The last two lines with words before the data, or empty ones. The second may be a header.
    pub(super) titles: [String; 2],
    /// Whether the data is labelled as CSPLib does it: `letting blocks =`.
    pub(super) lists_blocks: bool,
    /// As in `n = 8`.
    pub(super) declared_side: Option<u32>,
}

#[derive(Default)]
struct Line {
    offset: usize,
    first_token: usize,
    words: usize,
    first_word: usize,
    label: Option<String>,
}

fn number(word: &str) -> Option<u32> {
    // Spreadsheets and Python write whole numbers as 5.0.
    let whole = word.strip_suffix(".0").or(word.strip_suffix(".00")).unwrap_or(word);
    whole.parse().ok().or_else(|| match typed::number(whole, 0..=u32::MAX.into()) {
        Ok(number) => Some(number as u32),
        Err(mistake) => (mistake == typed::Mistake::TooLarge).then_some(u32::MAX),
    })
}

fn name(word: &str) -> Option<Item> {
    let (letters, row) = word.split_at(word.bytes().take_while(u8::is_ascii_alphabetic).count());
    // Chess players write Qd4, Dd4, Nb3 or Sb3.
    let has_piece = matches!(letters.as_bytes(), [b'Q' | b'D' | b'N' | b'S', b'a'..=b'z']);
    // Five letters reach past a million columns; longer is a word such as "queens8".
    let column = typed::column_of(&letters[usize::from(has_piece)..]).filter(|_| letters.len() <= 5)?;
    Some(Item::Name(column as u32 + 1, row.trim_end_matches(['-', '.']).parse().ok()?))
}

fn first_line(text: &str) -> &str {
    &text[..text.find(['\n', '\r']).unwrap_or(text.len())]
}

fn is_comment_or_rule(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '\t', '"', '\u{feff}']);
    let is_drawn =
        |character| matches!(character, '-' | '=' | '+' | ':' | '─'..='╿') || Gap::of(character).is_some();
    ["#", "$", "%", "//"].iter().any(|start| line.starts_with(start))
        || ["---", "-+", "==", "──"].iter().any(|part| line.chars().all(is_drawn) && line.contains(part))
}

impl Scan {
    pub fn new(text: String) -> Self {
        let (line, tokens, titles) = Default::default();
        Self {
            text,
            offset: 0,
            gap: Gap::Break,
            line,
            tokens,
            titles,
            lists_blocks: false,
            declared_side: None,
        }
    }

    pub fn fraction_done(&self) -> f64 {
        self.offset as f64 / self.text.len().max(1) as f64
    }

    /// Reads about so many bytes more. Ready at the end of the text, or at a fault in it.
    pub fn advance(&mut self, bytes: usize) -> Poll<Result<(), Unreadable>> {
        let end = self.offset.saturating_add(bytes);
        while self.offset < end {
            let rest = &self.text[self.offset..];
            let Some(character) = rest.chars().next() else { return Poll::Ready(self.end_line()) };
            if self.tokens.len() > MAX_TOKENS {
                return Poll::Ready(Err(Problem::TooLarge.into()));
            }
            if matches!(character, '\n' | '\r') {
                self.end_line()?;
                self.offset += 1;
                self.line = Line { offset: self.offset, first_token: self.tokens.len(), ..Line::default() };
                self.gap = Gap::Break;
            } else if self.offset == self.line.offset
                && !character.is_ascii_digit()
                && is_comment_or_rule(first_line(rest))
            {
                self.offset += first_line(rest).len();
            } else if let Some(gap) = Gap::of(character) {
                (self.gap, self.offset) = (self.gap.and(gap), self.offset + character.len_utf8());
            } else if matches!(character, '=' | ':') {
                self.end_label();
                self.offset += 1;
            } else {
                self.read_word();
            }
        }
        Poll::Pending
    }

    fn word_at(&self, offset: usize) -> &str {
        let rest = &self.text[offset..];
        let word = &rest[..rest.find(|c| Gap::of(c).is_some() || c == '=' || c == ':').unwrap_or(rest.len())];
        // A dash may join names, as in a1-b3.
        let is_named = word.starts_with(|c: char| c.is_ascii_alphabetic());
        let joint =
            word.as_bytes().windows(2).take(16).position(|pair| pair[0].is_ascii_digit() && pair[1] == b'-');
        joint.filter(|_| is_named).map_or(word, |joint| &word[..joint + 2])
    }

    fn read_word(&mut self) {
        let (offset, word) = (self.offset, self.word_at(self.offset));
        let end = offset + word.len();
        // Many programs print -1 for a square that the knight has not visited.
        let item = if word == "-1" {
            Some(Item::Blanks(1))
        } else {
            number(word).map(Item::Number).or_else(|| name(word))
        };
        if let Some(item) = item {
            self.push(item);
        } else if word.chars().all(|mark| QUEEN_MARKS.contains(&mark) || BLANK_MARKS.contains(&mark)) {
            while let Some(mark) =
                self.text[self.offset..end].chars().next().filter(|_| self.tokens.len() <= MAX_TOKENS)
            {
                self.push(if QUEEN_MARKS.contains(&mark) { Item::Queen } else { Item::Blanks(1) });
                self.offset += mark.len_utf8();
            }
        } else {
            self.note_word();
        }
        self.offset = end;
    }

    fn push(&mut self, item: Item) {
        let gap_before = std::mem::replace(&mut self.gap, Gap::Nothing);
        match (self.tokens.last_mut(), item) {
            (Some(Token { item: Item::Blanks(count), .. }), Item::Blanks(_)) if gap_before != Gap::Break => {
                *count += 1
            }
            _ => self.tokens.push(Token { item, gap_before, offset: self.offset as u32 }),
        }
    }

    fn note_word(&mut self) {
        if self.line.words == 0 {
            self.line.first_word = self.offset;
        }
        self.line.words += 1;
    }

    /// What came before, as in "Solution 1:", was no data.
    fn end_label(&mut self) {
        let is_labelled_q = matches!(self.tokens[self.line.first_token..], [Token { item: Item::Queen, .. }]);
        if self.line.label.is_some() || self.line.words == 0 && !is_labelled_q {
            return self.note_word();
        }
        self.line.label = Some(self.text[self.line.offset..self.offset].to_ascii_lowercase());
        self.tokens.truncate(self.line.first_token);
        (self.line.words, self.gap) = (0, Gap::Break);
    }

    fn end_line(&mut self) -> Result<(), Unreadable> {
        let Line { offset, first_token, words, first_word, label } = std::mem::take(&mut self.line);
        let (text, tokens) = (&self.text[offset..self.offset], &self.tokens[first_token..]);
        let is_title = match (&label, tokens) {
            (Some(label), &[Token { item: Item::Number(side), .. }]) if words == 0 => {
                if matches!(words_of(label).last(), Some("n" | "size")) {
                    self.declared_side = Some(side);
                    self.tokens.pop();
                    return Ok(());
                }
                true
            }
            (Some(_), _) if words == 0 => false,
            _ => {
                words > 0
                    && (label.is_some() || words >= tokens.len() || first_word < tokens[0].offset as usize)
            }
        };
        // Below a header, a line with numbers is damaged data.
        if is_title && first_token == 0 && (tokens.is_empty() || Header::read(&self.titles[1]).is_none()) {
            self.titles = [std::mem::take(&mut self.titles[1]), text.trim().to_owned()];
            self.tokens.clear();
        } else if is_title || words > 0 {
            return Err(self.at(if words > 0 { first_word } else { offset }, Problem::NotUnderstood));
        } else {
            self.lists_blocks |= label.is_some_and(|label| words_of(&label).last() == Some("blocks"));
        }
        Ok(())
    }

    pub(super) fn follows_round_bracket(&self, token: Token) -> bool {
        self.text[..token.offset as usize].trim_end().ends_with('(')
    }

    /// Which field of its line a token stands in, from 0, and how many fields that line has.
    pub(super) fn field_of(&self, token: Token) -> (u64, u64) {
        let (before, after) = self.text.split_at(token.offset as usize);
        let separators = |text: &str| text.matches([',', ';', '\t']).count() as u64;
        let field = before.rsplit(['\n', '\r']).next().map_or(0, separators);
        (field, field + separators(first_line(after)) + 1)
    }

    /// Names the line and the word at `offset`.
    pub(super) fn at(&self, offset: usize, problem: Problem) -> Unreadable {
        let before = &self.text[..offset];
        let line = before.matches('\n').count().max(before.matches('\r').count()) as u64 + 1;
        let word = Some(self.word_at(offset)).filter(|word| !word.is_empty());
        let word = word.unwrap_or(first_line(&self.text[offset..]));
        Unreadable { problem, place: Some((line, word.chars().take(60).collect())) }
    }
}

pub(super) fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character| Gap::of(character).is_some()).filter(|word| !word.is_empty())
}

//! Corrects, drops and adds tokens of the line that was read last.
//!
//! Where a function takes the tokens of all lines, those of the last line begin at the index `first`.

use super::WIDE;
use crate::Reason;
use crate::source::Source;
use crate::tokens::{Gap, Kind, Token, append, word};
use std::ops::Range;

const TIME_UNITS: [&str; 8] = ["s", "ms", "µs", "ns", "sec", "secs", "seconds", "Sekunden"];

/// Corrects the kind of each token whose neighbours show that it is not what it seemed on its own.
pub fn reclassify(source: &Source, tokens: &mut [Token]) {
    mark_amounts(source, tokens);
    mark_ornaments(source, tokens);
    mark_misplaced_words(source, tokens);
}

/// Turns a number that measures something into a word, as in `(26 steps)` or `0.2 s`.
fn mark_amounts(source: &Source, tokens: &mut [Token]) {
    for at in 1..tokens.len() {
        let (amount, unit) = (tokens[at - 1], tokens[at]);
        if !matches!(unit.kind, Kind::Word | Kind::Symbols)
            || !matches!(amount.kind, Kind::Number | Kind::Garbled)
        {
            continue;
        }
        let is_in_drawing = tokens.get(at + 1).is_some_and(|next| next.kind == Kind::Symbols);
        let is_time = TIME_UNITS.contains(&source.of(&unit)) && !is_in_drawing;
        let is_aside = unit.is_word() && source.text[..amount.range().start].ends_with('(');
        if source.between(&amount, &unit) == " " && (is_time || is_aside) {
            (tokens[at - 1].kind, tokens[at].kind) = (Kind::Word, Kind::Word);
        }
    }
}

/// Turns ornaments into words: the strokes of `--- Solution 1 ---`, the dots of `Solving ...` and the end of
/// `2 4 1 3 True`.
fn mark_ornaments(source: &Source, tokens: &mut [Token]) {
    if let [.., number, last] = tokens
        && number.kind == Kind::Number
        && (last.kind == Kind::Flag && last.integer >= 0 || source.of(last).starts_with(['✓', '✔', '✅']))
    {
        last.kind = Kind::Word;
    }
    let is_stroke = |token: &Token| {
        let word = source.of(token);
        word.len() > 1 && word.starts_with(['-', '*', '_', '+', '~', '#', '─']) && word::is_uniform(word)
    };
    let is_numbered_rule = matches!(tokens, [left, number, right] if is_stroke(left) && number.kind == Kind::Number && is_stroke(right));
    if is_numbered_rule || tokens.iter().any(Token::is_word) {
        let is_ornament = |token: &Token| {
            is_stroke(token) || token.depth == 0 && word::ELLIPSES.contains(&source.of(token))
        };
        tokens.iter_mut().filter(|token| is_ornament(token)).for_each(|ornament| ornament.kind = Kind::Word);
    }
}

/// Marks a word as garbled if it stands where a value should, as in `1 5 oops 6` or `[1, 5, oops]`.
fn mark_misplaced_words(source: &Source, tokens: &mut [Token]) {
    for at in 0..tokens.len() {
        if !tokens[at].is_word() {
            continue;
        }
        let token = tokens[at];
        let near = |distance: isize| tokens.get(at.checked_add_signed(distance)?);
        let value_at = |side| near(side).filter(|near| !near.is_word() && near.depth == token.depth);
        let before = value_at(-1).map(|value| Gap::of(source.between(value, &token)));
        let after = value_at(1).map(|value| Gap::of(source.between(&token, value)));
        // In `Solution 1 is 2 4 1 3`, the 1 belongs to the sentence.
        let is_in_sentence = [-2, 2].into_iter().any(|distance| near(distance).is_some_and(Token::is_word));
        let is_symbol_at = |side| near(side).is_some_and(|near| near.kind == Kind::Symbols);
        let is_between_values =
            before.is_some() && before == after && !is_in_sentence && is_symbol_at(-1) == is_symbol_at(1);
        let is_list_item = token.depth > 0
            && before.into_iter().chain(after).any(|gap| !gap.closes_bracket())
            && source.text[..token.range().start].trim_end().ends_with([',', '[', '('])
            && source.text[token.range().end..].trim_start().starts_with([',', ']', ')']);
        let ends_few_names = (2..WIDE).contains(&at)
            && at + 1 == tokens.len()
            && tokens[..at].iter().all(|value| value.kind == Kind::Name);
        if is_between_values && tokens.len() >= WIDE || is_list_item || ends_few_names && before.is_some() {
            tokens[at].kind = Kind::Garbled;
        }
    }
}

/// Keeps the values in these ranges of the line, and drops its other tokens.
pub fn keep(tokens: &mut Vec<Token>, first: usize, kept: &[Range<usize>]) {
    let mut written = first;
    for read in kept.iter().cloned().flatten() {
        tokens[written] = tokens[first + read];
        written += usize::from(!tokens[written].is_word());
    }
    tokens.truncate(written);
}

/// Drops the dashes of a line such as `1 - 9 - 5 - 18`.
pub fn drop_joining_dashes(source: &Source, values: &mut Vec<Token>, first: usize) {
    let line = &values[first..];
    let is_joined = |pair: &[Token]| {
        pair[0].kind == Kind::Number && pair.get(1).is_none_or(|dash| source.of(dash) == "-")
    };
    if line.len() >= 2 * WIDE - 1 && line.len() % 2 == 1 && line.chunks(2).all(is_joined) {
        let numbers = line.len().div_ceil(2);
        (0..numbers).for_each(|index| values[first + index] = values[first + 2 * index]);
        values.truncate(first + numbers);
    }
}

/// Splits a line from a spreadsheet into its fields.
pub fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split([',', ';', '\t'])
}

/// Returns whether the line has some queens, and nothing in its other fields, as in `,,Q,`.
pub fn is_sheet_row(source: &Source, line: &str, queens: &[Token]) -> bool {
    let is_queen = |value: &Token| {
        value.kind == Kind::Symbols && value.width() == 1 && source.of(value) == source.of(&queens[0])
    };
    queens.first().is_some_and(|first| first.depth == 0)
        && queens.iter().all(is_queen)
        && fields(line).count() > queens.len() + 1
}

/// Adds an empty square for each empty field of a spreadsheet's row.
pub fn add_empty_fields(
    source: &Source,
    line: &str,
    values: &mut Vec<Token>,
    first: usize,
) -> Result<(), Reason> {
    let mut queens = values.split_off(first).into_iter().peekable();
    for field in fields(line).map(|field| source.range_of(field)) {
        let count_before = values.len();
        while let Some(queen) = queens.next_if(|queen| queen.range().start < field.end) {
            append(values, queen)?;
        }
        if values.len() == count_before {
            append(values, Token::new(Kind::EmptyBox, 0, field))?;
        }
    }
    Ok(())
}

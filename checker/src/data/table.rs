//! Reads a table under a header line, such as our CSV files. The header tells which fields are data.

use super::{Data, WIDE};
use crate::source::Source;
use crate::tokens::{Gap, Kind, Token, tokenize, word};
use crate::{Reason, Unreadable};

const DELIMITERS: [char; 5] = [';', '\t', ',', '|', ' '];
const ROW_NAMES: [&str; 4] = ["row", "reihe", "zeile", "y"];
const STEP_NAMES: [&str; 4] = ["step", "move", "schritt", "zug"];
const SQUARE_NAMES: [&str; 4] = ["square", "squares", "feld", "felder"];
/// The length in bytes of the longest header. A longer line is not split to find out whether it is one.
const LONGEST_HEADER: usize = 2000;

/// Says which fields of a table hold the data. Fields are given by their index.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    /// Each row gives one square by its column and row, and perhaps its step number.
    Coordinates { column: usize, row: usize, step: Option<usize> },
    /// The fields from `first` to `last` hold a number list, or one field holds the name of a square.
    List { first: usize, last: usize },
}

/// Holds what the header line, and the first row under it, tell about a table.
#[derive(Clone, Copy)]
pub struct Header {
    pub delimiter: char,
    pub content: Content,
    field_count: usize,
    /// The number of leading fields that the header lacks, or `None` before the first row. Data frames are
    /// saved with a first field that numbers the lines, and that may have no name.
    unnamed_fields: Option<usize>,
    /// Tells whether the board's columns are given as letters. It is `None` before the first row.
    has_lettered_columns: Option<bool>,
}

/// Returns the fields of a line, without their quotes and without the empty ones at the end.
fn fields(line: &str, delimiter: char) -> Vec<&str> {
    let mut is_quoted = false;
    let is_delimiter = |character| {
        is_quoted ^= character == '"';
        character == delimiter && !is_quoted
    };
    let is_padding = |c: char| c.is_whitespace() || matches!(c, '"' | '\'' | '\u{feff}' | '\u{200b}');
    let trimmed = line.split(is_delimiter).map(|field| field.trim_matches(is_padding));
    let mut fields: Vec<&str> =
        trimmed.filter(|field| delimiter != ' ' || !field.is_empty()).take(LONGEST_HEADER).collect();
    fields.truncate(fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1));
    match fields[..] {
        // A spreadsheet that took the line for one cell has quoted all of it.
        [all] if all.contains(delimiter) && !all.contains('"') => self::fields(all, delimiter),
        _ => fields,
    }
}

/// Finds a run of numbered field names, such as the `q1,q2,q3,q4` of `id,q1,q2,q3,q4,time`. There must be
/// other fields too, since the run alone may be an answer.
fn numbered_fields(fields: &[&str]) -> Option<Content> {
    let stem_of = |field: &str| field.trim_end_matches(char::is_numeric).to_owned();
    let first = fields.iter().position(|field| field.ends_with(char::is_numeric))?;
    let stem = Some(stem_of(fields[first])).filter(|stem| stem.contains(char::is_alphabetic))?;
    let count = fields[first..].iter().take_while(|field| stem_of(field) == stem).count();
    let has_other_names =
        fields.iter().any(|field| field.len() > 1 && field.chars().all(char::is_alphabetic));
    (count >= WIDE && has_other_names).then_some(Content::List { first, last: first + count - 1 })
}

impl Header {
    /// Parses a header line, or returns `None` if the line is no header.
    pub fn read(line: &str) -> Option<Self> {
        let line = Some(line).filter(|line| line.len() <= LONGEST_HEADER)?;
        DELIMITERS.into_iter().filter(|&delimiter| line.contains(delimiter)).find_map(|delimiter| {
            let fields = fields(line, delimiter);
            // `Row (from 1)` is the row.
            let place = |names: &[&str]| {
                let is_name = |first_word| word::is_one_of(first_word, names);
                fields.iter().position(|field| field.split([' ', '_']).next().is_some_and(is_name))
            };
            let is_sentence = delimiter == ' ' && fields.len() > 4 || line.contains(['=', '{', '[']);
            let one_field = |place: usize| Content::List { first: place, last: place };
            let content = match (place(&word::COLUMN_NAMES), place(&ROW_NAMES), numbered_fields(&fields)) {
                _ if is_sentence => return None,
                (_, _, Some(list)) if delimiter != ' ' => list,
                _ if fields.iter().any(|field| field.ends_with(char::is_numeric)) => return None,
                (Some(column), Some(row), _) => {
                    Content::Coordinates { column, row, step: place(&STEP_NAMES) }
                }
                _ if delimiter == ' ' => one_field(place(&["position"]).and(place(&["columns"]))?),
                _ => one_field(place(&["columns"]).or(place(&SQUARE_NAMES)).filter(|_| fields.len() > 1)?),
            };
            Some(Self {
                delimiter,
                content,
                field_count: fields.len(),
                unnamed_fields: None,
                has_lettered_columns: None,
            })
        })
    }
}

/// Returns the one value token of a field. Here a comma can only be part of a number, as in `3,00` or
/// `1,000`.
fn value_in(source: &Source, field: &str, may_be_letter: bool) -> Token {
    let plain = field.trim_matches(|c: char| c.is_whitespace() || "()[];,".contains(c));
    match word::number(plain)
        .or_else(|| word::number(&plain.replace(',', ".")))
        .or(word::column_letter(plain).filter(|_| may_be_letter))
    {
        Some(number) => Token::new(Kind::Number, number, source.range_of(plain)),
        None => Token::new(Kind::Garbled, 0, source.range_of(field)),
    }
}

impl Data {
    /// Returns whether a table with commas has a column 10 but no row 10, 20, …, as if `5,10` had become
    /// `5,1`.
    pub fn has_lost_its_tens(&self) -> bool {
        let ends_in_zero = |value: &Token| value.integer > 0 && value.integer % 10 == 0;
        let is_ours = |header: Header| {
            header.delimiter == ','
                && header.content == Content::Coordinates { column: 0, row: 1, step: None }
        };
        self.header.is_some_and(is_ours)
            && self.values.iter().step_by(2).any(ends_in_zero)
            && !self.values.iter().skip(1).step_by(2).any(ends_in_zero)
    }

    /// Takes the values of a line under the header, and returns whether the line is a row of the table.
    pub(super) fn read_row(
        &mut self,
        source: &Source,
        line: &str,
        header: &mut Header,
        gap: Gap,
    ) -> Result<bool, Unreadable> {
        let fields = fields(line, header.delimiter);
        let first = self.values.len();
        let is_row = match header.content {
            Content::Coordinates { column, row, step } => {
                let has_numbers =
                    fields.iter().any(|field| value_in(source, field, false).kind == Kind::Number);
                let is_sentence = line.contains([':', '=']) && fields.len() < header.field_count
                    || header.delimiter == ' ' && line.trim_start().starts_with(char::is_alphabetic);
                let is_row = has_numbers && !is_sentence || fields.iter().any(|field| is_failure(field));
                if is_row {
                    self.read_coordinates(source, line, &fields, header, [step, Some(column), Some(row)])?;
                }
                is_row
            }
            Content::List { first, last } => {
                fields.len() > first && self.read_list(source, &fields, header, [first, last])?
            }
        };
        for (index, value) in self.values[first..].iter_mut().enumerate() {
            value.gap = if index == 0 { gap } else { Gap::COMMA };
        }
        Ok(is_row)
    }

    /// Takes the step number, the column and the row from the fields at `places`.
    fn read_coordinates(
        &mut self,
        source: &Source,
        line: &str,
        fields: &[&str],
        header: &mut Header,
        places: [Option<usize>; 3],
    ) -> Result<(), Unreadable> {
        let unnamed =
            *header.unnamed_fields.get_or_insert(usize::from(fields.len() == header.field_count + 1));
        let (expected, found) = (header.field_count + unnamed, fields.len());
        let is_short = places.iter().flatten().any(|place| place + unnamed >= found);
        // A last field of free text may hold the delimiter.
        let ends_in_text = !places.contains(&Some(header.field_count - 1));
        if is_short || found > expected && !ends_in_text {
            let reason = Reason::UnevenRow { expected: expected as u64, found: found as u64 };
            return Err(source.refuse_part(line, reason));
        }
        if places.iter().flatten().any(|place| fields[place + unnamed].is_empty()) {
            return Err(source.refuse_part(line, Reason::EmptyField));
        }
        let [_, column, _] = places;
        let has_letters = *header.has_lettered_columns.get_or_insert(
            column.is_some_and(|place| word::column_letter(fields[place + unnamed]).is_some()),
        );
        self.values.extend(
            places.iter().flatten().map(|place| {
                value_in(source, fields[place + unnamed], has_letters && Some(*place) == column)
            }),
        );
        Ok(())
    }

    /// Takes the list in a row, which may have spread over more fields than the header has. Returns whether
    /// the line is a row of the table.
    fn read_list(
        &mut self,
        source: &Source,
        fields: &[&str],
        header: &Header,
        [place, last]: [usize; 2],
    ) -> Result<bool, Reason> {
        let last = (last + fields.len().saturating_sub(header.field_count)).min(fields.len() - 1);
        let list = source.range_of(fields[place]).start..source.range_of(fields[last]).end;
        let first = self.values.len();
        tokenize(source.text, list, &mut 0, &mut self.values)?;
        let words = self.values[first..].iter().filter(|token| token.is_word()).count();
        let is_numbered = place > 0 && word::number(fields[0]).is_some();
        let is_row = self.values.len() > first && (is_numbered || words == 0);
        if !is_row {
            self.values.truncate(first);
        }
        self.values[first..]
            .iter_mut()
            .filter(|token| token.is_word())
            .for_each(|token| token.kind = Kind::Garbled);
        Ok(is_row)
    }
}

/// Returns whether a field holds an error in place of a number, such as `NaN` or `#N/A`.
fn is_failure(field: &str) -> bool {
    word::leading_spreadsheet_error(field).is_some() || word::classify(field).0 == Kind::Failure
}

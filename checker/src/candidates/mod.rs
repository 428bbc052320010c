//! Cuts the data into candidates, each of which should be one answer. This is step 3 of the check.
//!
//! Consecutive lines that look alike form a *stretch*, which has a [`Shape`]. Each stretch is then cut into
//! its answers.

mod cutting;
mod shapes;

pub use shapes::Shape;

use super::LeftOut;
use super::data::{Content, Data};
use super::source::Source;
use super::tokens::{Kind, Token, word};
use cutting::Cutter;
use maths::Variant;

/// The words with which a search announces the board that it starts from.
const START_WORDS: [&str; 5] = ["initial", "start ", "start:", "startstellung", "anfang"];

/// Holds the candidates of one shape. A program may print each solution in two shapes, such as a list and a
/// drawing.
pub struct Group<'a> {
    pub shape: Shape,
    pub candidates: Vec<&'a [Token]>,
}

/// Cuts the data into candidates, and groups them by shape. An empty board or a search's starting board that
/// comes before the answers is left out.
pub fn groups<'a>(
    source: &Source,
    data: &'a Data,
    variant: Variant,
    left_out: &mut LeftOut,
) -> Vec<Group<'a>> {
    let mut groups: Vec<Group> = Vec::new();
    let mut add = |shape: Shape, stretch: &'a [Token]| {
        let index = groups.iter().position(|group| group.shape == shape).unwrap_or(groups.len());
        if index == groups.len() {
            groups.push(Group { shape, candidates: Vec::new() });
        }
        Cutter { source, variant, shape }.cut(stretch, &mut groups[index].candidates);
    };
    let shape_of = |values| shapes::shape_of(source, variant, values);
    match data.header.map(|header| header.content) {
        _ if data.values.is_empty() => {}
        Some(Content::Coordinates { step: None, .. }) => add(Shape::Pairs, &data.values),
        Some(Content::Coordinates { step: Some(_), .. }) => add(Shape::Triples, &data.values),
        Some(Content::List { .. }) => add(shape_of(&data.values), &data.values),
        None => shapes::for_each_stretch(variant, &data.values, |stretch| add(shape_of(stretch), stretch)),
    }
    let count: usize = groups.iter().map(|group| group.candidates.len()).sum();
    let has_start_board = || match variant {
        Variant::Queens => begins_with_start_board(source, &groups[0].candidates),
        Variant::Knight => false,
    };
    if count > 1 && (is_empty_board(source, groups[0].candidates[0]) || has_start_board()) {
        left_out.note_lines_of(source, groups[0].candidates.remove(0));
        groups.retain(|group| !group.candidates.is_empty());
    }
    groups
}

/// Returns whether the values draw a board without pieces, which programs often print first.
fn is_empty_board(source: &Source, values: &[Token]) -> bool {
    let blank = source.of(&values[0]);
    let is_queen =
        blank.contains(word::QUEEN_MARKS) || values[0].kind != Kind::Symbols && values[0].integer > 0;
    !is_queen
        && values[1..].iter().any(|value| value.gap.ends_row())
        && values.iter().all(|value| source.of(value) == blank)
}

/// Returns whether the first of just two candidates is announced as the board that a local search starts
/// from.
fn begins_with_start_board(source: &Source, candidates: &[&[Token]]) -> bool {
    let &[first, result] = candidates else { return false };
    let has_words = |text: &&str| text.contains(char::is_alphabetic);
    let heading =
        source.text[..first[0].range().start].lines().rfind(has_words).unwrap_or_default().to_lowercase();
    START_WORDS.iter().any(|word| heading.contains(word))
        && has_words(&source.between(&first[first.len() - 1], &result[0]))
}

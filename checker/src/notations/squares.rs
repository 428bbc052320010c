//! Reads the notations that give both coordinates of each square.

use super::candidate::{Candidate, ParsedBoard};
use super::grids::rows;
use crate::data::{Instance, WIDE};
use crate::tokens::gap::Separator;
use crate::tokens::grouping::{are_groups_of, runs};
use crate::tokens::word::{COLUMN_NAMES, NO_PIECE, is_one_of, leading_name};
use crate::tokens::{Kind, Token};
use crate::{Counting, MAX_CHECKED, Notation, Reason, Unreadable};
use maths::Variant;
use maths::board::{CHESSBOARD_SIDE, Position, Size, Square};
use maths::knight::is_move;

/// The length from which a path that covers three quarters of the rectangle it spans is taken to be meant for
/// just that rectangle.
const SHORTEST_NEARLY_WHOLE_PATH: u64 = 9;
const ROW_WORDS: [&str; 4] = ["row", "zeile", "reihe", "r"];

/// Holds a square's coordinates as they are written, before it is known where they count from.
#[derive(Clone, Copy)]
struct WrittenSquare {
    column: i32,
    row: i32,
    origin: [u32; 2],
}

impl WrittenSquare {
    fn is_same_square(self, other: Self) -> bool {
        (self.column, self.row) == (other.column, other.row)
    }
}

/// Returns the size of board that these squares show, or else that of the open board, enlarged to hold them.
fn size_of(candidate: &Candidate, squares: &[WrittenSquare], [first_column, first_row]: [i32; 2]) -> Size {
    let extent = |line: fn(&WrittenSquare) -> i32, first: i32| {
        (squares.iter().map(line).max().map_or(1, i64::from) + 1 - i64::from(first)).max(1) as u64
    };
    let spanned =
        Size::new(extent(|square| square.column, first_column), extent(|square| square.row, first_row));
    let (variant, count) = (candidate.assumed.variant, squares.len() as u64);
    let open = candidate.assumed.open_board.as_ref();
    let usual = open.map_or(Size::square(CHESSBOARD_SIDE), |board| board.size);
    let is_whole = |goal: u64| count >= goal && (candidate.is_table || count >= WIDE as u64);
    // As many pieces as the open board takes are meant for it, even if one lies off it.
    let fills_open_board = open.is_some_and(|open| variant.goal_of(open) == count);
    match (variant, spanned.long_side()) {
        (Variant::Queens, side) if is_whole(side) => Size::square(usual.rows().clamp(side, count)),
        (Variant::Knight, _) if is_whole(spanned.area()) => spanned,
        _ if fills_open_board => usual,
        (Variant::Queens, side) => Size::square(side.max(usual.rows())),
        (Variant::Knight, _) if count >= SHORTEST_NEARLY_WHOLE_PATH && count * 4 / 3 >= spanned.area() => {
            spanned
        }
        (Variant::Knight, _) => {
            Size::new(spanned.columns().max(usual.columns()), spanned.rows().max(usual.rows()))
        }
    }
}

/// Drops the repeats from a path that is written as moves. `a1-b3 b3-c5` names b3 twice, but visits it once.
fn without_shared_ends(path: Vec<WrittenSquare>) -> Vec<WrittenSquare> {
    let is_shared_end =
        |index: usize| index > 0 && index.is_multiple_of(2) && path[index].is_same_square(path[index - 1]);
    let are_moves = path.len().is_multiple_of(2)
        && (0..path.len()).filter(|&index| is_shared_end(index)).count() * 4 > path.len().saturating_sub(2);
    if are_moves {
        (0..path.len()).filter(|&index| !is_shared_end(index)).map(|index| path[index]).collect()
    } else {
        path
    }
}

/// Drops the last square of a closed tour that names its start again.
fn drop_return_to_start(path: &mut Vec<(Square, [u32; 2])>, size: Size) {
    if let [(start, _), .., (last, _), (again, _)] = path[..] {
        let is_return = again == start && is_move(last, again) && path.len() as u64 == size.area() + 1;
        path.truncate(path.len() - usize::from(is_return));
    }
}

/// Builds a board from a list of written squares, or refuses a square that lies off it.
fn listed(
    candidate: &Candidate,
    squares: Vec<WrittenSquare>,
    notation: Notation,
    counting: Option<Counting>,
) -> Result<ParsedBoard, Unreadable> {
    let variant = candidate.assumed.variant;
    let squares = match variant {
        Variant::Queens => squares,
        Variant::Knight => without_shared_ends(squares),
    };
    let first_of = |line: fn(&WrittenSquare) -> i32| match counting {
        Some(Counting::Mixed) => i32::from(squares.iter().all(|square| line(square) != 0)),
        _ => counting.map_or(1, Counting::first),
    };
    let firsts = [first_of(|square| square.column), first_of(|square| square.row)];
    let size = candidate
        .declared_size
        .or(candidate.common_size)
        .unwrap_or_else(|| size_of(candidate, &squares, firsts));
    if variant.goal(size).max(squares.len().saturating_sub(1) as u64) > MAX_CHECKED {
        return Err(Reason::TooLarge.into());
    }
    let is_keyed = notation == Notation::RowColumnPairs;
    let on_board = |&WrittenSquare { column, row, origin }: &WrittenSquare| {
        let [column, row] = [(column, firsts[0]), (row, firsts[1])]
            .map(|(line, first)| (i64::from(line) - i64::from(first)) as u64);
        match Square::new(column, row) {
            square if !size.contains(square) => Err(candidate.off_the_board(origin, size, firsts[0])),
            _ if is_keyed => Ok((Square::new(column, size.rows() - 1 - row), origin)),
            square => Ok((square, origin)),
        }
    };
    let is_empty_row = |square: &WrittenSquare| match variant {
        Variant::Queens => is_keyed && square.column == NO_PIECE,
        Variant::Knight => false,
    };
    let mut pieces: Vec<_> =
        squares.iter().filter(|square| !is_empty_row(square)).map(on_board).collect::<Result<_, _>>()?;
    match variant {
        Variant::Queens => {}
        Variant::Knight => drop_return_to_start(&mut pieces, size),
    }
    Ok(ParsedBoard::new(size, pieces, notation, counting))
}

/// Reads the names of squares, such as `a1 b3 c5`, with or without step numbers.
pub fn names(candidate: &Candidate) -> Option<Result<ParsedBoard, Unreadable>> {
    let values = candidate.values;
    let numbers = || values.iter().filter_map(Token::number);
    let are_numbered = numbers().count() * 4 >= values.len()
        && numbers().is_sorted_by(|step, next| step < next)
        && (numbers().count() * 2 == values.len()
            || values.last().is_some_and(|last| last.kind == Kind::Name));
    let written = |value: &Token| match (value.kind, leading_name(candidate.source.of(value))) {
        (Kind::Name, Some((column, row, _))) => {
            Some(Ok(WrittenSquare { column, row, origin: candidate.origin(value) }))
        }
        (Kind::Number, _) if are_numbered => None,
        // Skip bullets, and the dots of `a1 b3 ...`.
        (Kind::Symbols, _)
            if !candidate.source.of(value).contains(|c: char| c.is_alphanumeric() || c == '?') =>
        {
            None
        }
        _ => Some(Err(candidate.refuse(value, Reason::Mixed))),
    };
    let squares: Result<Vec<WrittenSquare>, _> = values.iter().filter_map(written).collect();
    Some(squares.and_then(|squares| listed(candidate, squares, Notation::Squares, None)))
}

/// Reads named squares that each have their step number, in any order, as in `{a1: 1, b1: 22, …}`.
pub fn steps_by_name(candidate: &Candidate) -> Option<Result<ParsedBoard, Unreadable>> {
    let step = |entry: &[Token]| {
        let [name, step] = entry else { return None };
        let (column, row, _) = leading_name(candidate.source.of(name))?;
        Some((step.number()?, WrittenSquare { column, row, origin: candidate.origin(name) }))
    };
    let mut steps: Vec<(i32, WrittenSquare)> = candidate.values.chunks(2).map(step).collect::<Option<_>>()?;
    steps.sort_unstable_by_key(|&(step, _)| step);
    let count_on = steps.windows(2).all(|pair| pair[1].0.checked_sub(1) == Some(pair[0].0));
    count_on.then(|| {
        listed(candidate, steps.into_iter().map(|(_, square)| square).collect(), Notation::Squares, None)
    })
}

/// Returns whether the first number of a pair is the row, as in `row 0, column 2`, or for the queens in
/// `{0: 2}` and `q(1,3)`.
fn has_rows_first(candidate: &Candidate, [first, second]: [&Token; 2]) -> bool {
    let before = candidate.source.text[..first.range().start].trim_end_matches([' ', ':', '=', '"', '\'']);
    let word_before = before.rsplit(|character: char| !character.is_alphabetic()).next().unwrap_or_default();
    let is_called_row = is_one_of(word_before, &ROW_WORDS);
    let is_called_otherwise = is_one_of(word_before, &COLUMN_NAMES);
    let is_keyed = second.gap.separator == Separator::Link
        || before.strip_suffix('(').is_some_and(|fact| fact.ends_with(char::is_alphabetic));
    let is_keyed_by_row = match candidate.assumed.variant {
        Variant::Queens => is_keyed && !candidate.assumed.lists_rows,
        Variant::Knight => false,
    };
    !candidate.is_table && (is_called_row || is_keyed_by_row && !is_called_otherwise)
}

/// Builds a board from pairs of numbers. The first pair tells whether the row or the column comes first.
fn coordinates<'a>(
    candidate: &Candidate,
    pairs: impl Iterator<Item = [&'a Token; 2]> + Clone,
    counting: Counting,
) -> Result<ParsedBoard, Unreadable> {
    let rows_first = pairs.clone().next().is_some_and(|pair| has_rows_first(candidate, pair));
    let written = |[first, second]: [&Token; 2]| {
        let (a, b) = (candidate.number_in(first)?, candidate.number_in(second)?);
        let (column, row) = if rows_first { (b, a) } else { (a, b) };
        Ok(WrittenSquare { column, row, origin: [candidate.origin(first)[0], candidate.origin(second)[0]] })
    };
    let squares: Vec<WrittenSquare> = pairs.map(written).collect::<Result<_, Unreadable>>()?;
    // A step 0 says nothing about the squares.
    let has_step_numbers = candidate.values.len() > 2 * squares.len();
    let has_zero = squares.iter().any(|square| square.column == 0 || square.row == 0);
    let counting = if has_step_numbers && !has_zero { Counting::FromOne } else { counting };
    let notation = if rows_first { Notation::RowColumnPairs } else { Notation::ColumnRowPairs };
    listed(candidate, squares, notation, Some(counting))
}

/// Refuses a row that is no pair.
fn check_pairs(candidate: &Candidate) -> Result<(), Unreadable> {
    match runs(candidate.values).find(|row| row.len() != 2).filter(|_| !are_groups_of(2, candidate.values)) {
        Some(row) => {
            Err(candidate.refuse(&row[0], Reason::UnevenRow { expected: 2, found: row.len() as u64 }))
        }
        None => Ok(()),
    }
}

/// Reads two numbers for each square, as in `(0, 1) (1, 3)`, `{0: 1, 1: 3}`, `q(1,2) q(2,4)` or two fields of
/// a table.
pub fn pairs(candidate: &Candidate, counting: Counting) -> Option<Result<ParsedBoard, Unreadable>> {
    let pairs = candidate.values.chunks_exact(2).map(|pair| [&pair[0], &pair[1]]);
    Some(check_pairs(candidate).and_then(|()| coordinates(candidate, pairs, counting)))
}

/// Reads squares with step numbers, such as `1. (0, 0)`, or `0, 0, 1` with the step last. The steps may come
/// in any order.
pub fn triples(candidate: &Candidate, counting: Counting) -> Option<Result<ParsedBoard, Unreadable>> {
    let mut triples: Vec<&[Token]> = candidate.values.chunks_exact(3).collect();
    let counts_all = |at: usize| {
        let mut steps: Vec<Option<i32>> = triples.iter().map(|triple| triple[at].number()).collect();
        steps.sort_unstable();
        steps.windows(2).all(|pair| pair[0].is_some() && pair[0] < pair[1])
    };
    // A solver prints `x[0,1] 1` for each square that is taken.
    let are_variables = match candidate.assumed.variant {
        Variant::Queens => {
            triples.iter().all(|triple| triple[2].integer == 1 && triple[2].gap.closes_bracket())
        }
        Variant::Knight => false,
    };
    let is_step_last = !candidate.is_table && (are_variables || !counts_all(0) && counts_all(2));
    let (step, first) = if is_step_last { (2, 0) } else { (0, 1) };
    if counts_all(step) {
        triples.sort_unstable_by_key(|triple| triple[step].integer);
    }
    Some(coordinates(candidate, triples.iter().map(|triple| [&triple[first], &triple[first + 1]]), counting))
}

/// Reads moves such as `from (0, 0) to (1, 2)` or `move(0,0,1,2)`, each perhaps after a step number. Most
/// moves must begin where the one before ended.
pub fn moves(candidate: &Candidate) -> Option<Result<ParsedBoard, Unreadable>> {
    let values = candidate.values;
    let are_chained = |&length: &usize| {
        let joins = |(last, next): &(&[Token], &[Token])| {
            (0..2).all(|axis| last[length - 2 + axis].integer == next[length - 4 + axis].integer)
        };
        let joints =
            values.chunks_exact(length).zip(values.chunks_exact(length).skip(1)).filter(joins).count();
        values.len().is_multiple_of(length)
            && joints * 2 * length > values.len()
            && are_groups_of(length, values)
            && values.iter().filter(|value| value.number() > Some(0)).count() * 2 > values.len()
    };
    let length = [4, 5].into_iter().find(are_chained)?;
    let pairs = values
        .chunks_exact(length)
        .flat_map(|step| step[length - 4..].chunks_exact(2))
        .map(|pair| [&pair[0], &pair[1]]);
    Some(coordinates(candidate, pairs, candidate.usual_counting))
}

/// Reads a list of columns and a list of rows, such as `x = [1, 2, 1, …]` and `y = [1, 3, 5, …]`. A grid of
/// two rows would have higher numbers.
pub fn two_lists(candidate: &Candidate) -> Option<Result<ParsedBoard, Unreadable>> {
    let [columns, rows] = rows(candidate.values)[..] else { return None };
    let are_coordinates = candidate
        .values
        .iter()
        .all(|value| value.number().is_some_and(|number| (number as usize) < columns.len() / 2));
    let pairs = columns.iter().zip(rows).map(|(column, row)| [column, row]);
    (are_coordinates && columns.len() == rows.len())
        .then(|| coordinates(candidate, pairs, candidate.usual_counting))
}

/// Reads squares with one digit for each coordinate, such as `11 23 35`. Most must be a knight's move apart,
/// which other numbers of two digits seldom are.
pub fn digit_pairs(candidate: &Candidate) -> Option<Result<ParsedBoard, Unreadable>> {
    let written = |value: &Token| {
        let is_pair = value.number()? >= 0 && value.range().len() == 2;
        is_pair.then(|| WrittenSquare {
            column: value.integer / 10,
            row: value.integer % 10,
            origin: candidate.origin(value),
        })
    };
    let squares: Vec<WrittenSquare> = candidate.values.iter().map(written).collect::<Option<_>>()?;
    let square = |written: WrittenSquare| Square::new(written.column as u64, written.row as u64);
    let moves = squares.windows(2).filter(|step| is_move(square(step[0]), square(step[1]))).count();
    let has_zero = squares.iter().any(|square| square.column == 0 || square.row == 0);
    let counting = if has_zero { Counting::FromZero } else { Counting::FromOne };
    (squares.len() >= WIDE && moves * 2 > squares.len())
        .then(|| listed(candidate, squares, Notation::ColumnRowPairs, Some(counting)))
}

/// Reads a file from CSPLib. Its pairs are the row, from the top, and the column; `init` always counts from
/// 0.
pub fn instance(candidate: &Candidate, instance: Instance) -> Result<ParsedBoard, Unreadable> {
    let open_size = candidate.assumed.open_board.as_ref().map(|board| board.size);
    let size = candidate.declared_size.or(open_size).unwrap_or(Size::square(CHESSBOARD_SIDE));
    let (notation, counting) = match instance {
        Instance::Blocks if size.rows() > Variant::Queens.max_side() => {
            return Err(Reason::TooLargeToComplete.into());
        }
        Instance::Blocks => (Notation::BlockedQueens, candidate.usual_counting),
        Instance::Init => (Notation::Completion, Counting::FromZero),
    };
    check_pairs(candidate)?;
    let written = |pair: &[Token]| {
        let origin = [&pair[0], &pair[1]].map(|value| candidate.origin(value)[0]);
        Ok(WrittenSquare {
            row: candidate.number_in(&pair[0])?,
            column: candidate.number_in(&pair[1])?,
            origin,
        })
    };
    let squares = candidate.values.chunks_exact(2).map(written).collect::<Result<_, Unreadable>>()?;
    let sized = Candidate { declared_size: Some(size), ..*candidate };
    let mut parsed = listed(&sized, squares, Notation::RowColumnPairs, Some(counting))?;
    parsed.reading.notation = notation;
    if instance == Instance::Blocks {
        let mut blocked = std::mem::take(&mut parsed.position.pieces);
        blocked.sort_unstable_by_key(|&square| size.index_of(square));
        blocked.dedup();
        parsed.position = Position { size, pieces: Vec::new(), blocked };
    }
    Ok(parsed)
}

//! Reads the knight's eight moves, as they are pasted from a program.

use super::{MINUS_SIGNS, Mistake, tidy};
use crate::knight::{MOVES, MoveOrder};

/// The text by which a name in a program marks its list as the moves up, or as the moves to the right.
const AXES: [(&str, &str); 4] = [("y", "x"), ("row", "col"), ("dr", "dc"), ("zeile", "spalte")];

/// Holds numbers with no word or bracket between them.
struct List {
    /// All text since the list before, such as `}; int dy[] = {`.
    name: String,
    numbers: Vec<i64>,
    /// The text between each two numbers, without their signs.
    separators: Vec<String>,
}

/// Reads the moves as pairs, `(2, 1), (1, 2), …`, or as two lists, `dx[8] = {2, 1, …}; dy[8] = {1, 2, …}`.
pub fn move_order(text: &str) -> Result<MoveOrder, Mistake> {
    let text = tidy(text);
    if text.is_empty() {
        return Err(Mistake::Empty);
    }
    let lists = lists(&text);
    let numbers: Vec<i64> = lists.iter().flat_map(|list| &list.numbers).copied().collect();
    if numbers.len() != 2 * MOVES.len() {
        return Err(Mistake::NotEightMoves(numbers.len()));
    }
    let (first_half, second_half) = numbers.split_at(MOVES.len());
    let as_lists = |right: &[i64], up: &[i64]| order_of(right.iter().copied().zip(up.iter().copied()));
    let as_pairs = order_of(numbers.chunks(2).map(|pair| (pair[0], pair[1])));
    match &lists[..] {
        [first, second] if first.numbers.len() == MOVES.len() => {
            match up_comes_first(&first.name, &second.name) {
                true => as_lists(second_half, first_half),
                false => as_lists(first_half, second_half),
            }
        }
        [bare] => either(as_pairs, as_lists(first_half, second_half), &bare.separators),
        _ => as_pairs,
    }
}

/// Chooses between the two readings of 16 numbers without brackets. Mostly only one gives eight moves. Otherwise the
/// separators decide: those of `2,1 1,2 …` alternate, and two lists have another one in the middle.
fn either(
    as_pairs: Result<MoveOrder, Mistake>,
    as_lists: Result<MoveOrder, Mistake>,
    separators: &[String],
) -> Result<MoveOrder, Mistake> {
    match (as_pairs, as_lists) {
        (Ok(order), Err(_)) | (Err(_), Ok(order)) => Ok(order),
        _ if separators[0] != separators[1] => as_pairs,
        _ if separators[MOVES.len() - 1] != separators[0] => as_lists,
        (Ok(one), Ok(other)) if one != other => Err(Mistake::PairsOrLists),
        _ => as_pairs,
    }
}

/// Makes an order from eight jumps, each as steps right and up.
fn order_of(jumps: impl Iterator<Item = (i64, i64)>) -> Result<MoveOrder, Mistake> {
    let mut order = MoveOrder::TEXTBOOK;
    for (slot, (right, up)) in jumps.enumerate() {
        let index = MOVES.iter().position(|&jump| jump == (right, up)).ok_or(Mistake::NotAMove(right, up))?;
        if order.0[..slot].contains(&(index as u8)) {
            return Err(Mistake::RepeatedMove(right, up));
        }
        order.0[slot] = index as u8;
    }
    Ok(order)
}

fn up_comes_first(first: &str, second: &str) -> bool {
    AXES.iter().any(|&(up, right)| first.contains(up) && !first.contains(right) && second.contains(right))
}

fn lists(text: &str) -> Vec<List> {
    let mut lists: Vec<List> = Vec::new();
    let mut gap = String::new();
    let mut rest = text;
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let end = start + rest[start..].bytes().take_while(u8::is_ascii_digit).count();
        let (before, number) = (&rest[..start], rest[start..end].parse().unwrap_or(i64::MAX));
        rest = &rest[end..];
        gap += before;
        let is_part_of_name = before.ends_with(|c: char| c.is_ascii_alphabetic() || c == '_');
        let is_length = number == MOVES.len() as i64 || before.ends_with('[') && rest.starts_with(']');
        if is_part_of_name || is_length {
            continue;
        }
        let number = if before.trim_end().ends_with(MINUS_SIGNS) { -number } else { number };
        match lists.last_mut() {
            Some(list) if !gap.contains(|c: char| c.is_ascii_alphabetic() || "()[]{};".contains(c)) => {
                list.numbers.push(number);
                list.separators.push(gap.replace(MINUS_SIGNS, ""));
            }
            _ => lists.push(List {
                name: gap.to_ascii_lowercase(),
                numbers: vec![number],
                separators: Vec::new(),
            }),
        }
        gap.clear();
    }
    lists
}

//! Chooses the reading of one answer, and grades it.

use crate::notations::{Candidate, ParsedBoard, Read};
use crate::{Answer, Doubt, Grade, Unreadable};
use maths::board::Position;
use maths::game::Fault;

/// Returns the grade and the fault of a board. First it gives the board the blocked squares of the open
/// board, if it has that size and shows none of its own.
pub fn grade(candidate: &Candidate, parsed: &mut ParsedBoard) -> (Grade, Option<Fault>) {
    let (variant, position) = (candidate.assumed.variant, &mut parsed.position);
    let has_own_blocks = parsed.reading.notation.is_instance() || !position.blocked.is_empty();
    if let Some(open) =
        candidate.assumed.open_board.as_ref().filter(|open| open.size == position.size && !has_own_blocks)
    {
        position.blocked.clone_from(&open.blocked);
    }
    match parsed.misnumbering.as_ref().map(|(fault, _)| *fault).or_else(|| variant.fault(position)) {
        Some(fault) => (Grade::Wrong, Some(fault)),
        None if position.pieces.len() as u64 == variant.goal_of(position) => (Grade::Right, None),
        None => (Grade::Unfinished, None),
    }
}

/// Grades a board, and finds the places of its fault in the text.
pub fn answer(candidate: &Candidate, mut parsed: ParsedBoard) -> Answer {
    let (grade, fault) = grade(candidate, &mut parsed);
    let ParsedBoard { position, reading, origins, misnumbering, doubt } = parsed;
    let pieces_at_fault = fault.map(|fault| pieces_at_fault(&position, fault)).unwrap_or_default();
    let fault_quotes = pieces_at_fault.into_iter().map(|piece| candidate.place_of(origins[piece])).collect();
    let stray_numbers = misnumbering.map(|(_, numbers)| numbers).unwrap_or_default();
    Answer { position, reading, grade, fault, fault_quotes, stray_numbers, doubt }
}

/// Returns the indices of the pieces at fault. A square that is named twice has two.
fn pieces_at_fault(position: &Position, fault: Fault) -> Vec<usize> {
    let pieces_on = |square| {
        position.pieces.iter().enumerate().filter(move |(_, piece)| **piece == square).map(|(index, _)| index)
    };
    match fault.squares() {
        [earlier, later] if earlier == later => pieces_on(later).take(2).collect(),
        squares => squares.into_iter().filter_map(|square| pieces_on(square).next()).collect(),
    }
}

/// Returns the answer under a reading that makes it right, if there is one, and otherwise under the usual
/// reading.
pub fn judge(candidate: &Candidate, notations: &[Read]) -> Result<Answer, Unreadable> {
    let mut readings =
        notations.iter().filter_map(|read| read(candidate)).map(|parsed| Ok(answer(candidate, parsed?)));
    let mut usual = readings.next().unwrap_or_else(|| Err(candidate.fits_no_notation()));
    if usual.as_ref().is_ok_and(|answer| answer.grade == Grade::Right) {
        return usual;
    }
    for other in readings.flatten() {
        match &mut usual {
            _ if other.grade == Grade::Right => {
                return Ok(Answer { doubt: Some(Doubt::RightOnlyThisWay), ..other });
            }
            Ok(usual) if usual.doubt.is_none() && is_plausible_alternative(&other, usual) => {
                usual.doubt = Some(Doubt::Ambiguous(other.reading, other.grade));
            }
            _ => {}
        }
    }
    usual
}

/// Returns whether another reading is worth mentioning beside the usual one. A reading of another kind
/// altogether is so only if it breaks no rule.
fn is_plausible_alternative(other: &Answer, usual: &Answer) -> bool {
    let is_same_kind = other.reading.notation == usual.reading.notation
        && other.position.pieces.len() == usual.position.pieces.len();
    other.position != usual.position
        && other.position.size == usual.position.size
        && !other.position.pieces.is_empty()
        && (is_same_kind || other.grade == Grade::Unfinished)
}

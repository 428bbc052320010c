//! Judges several answers, and finds those that are wrong, repeated or missing.

use super::missing::{self, Key};
use super::{missing_tours, single};
use crate::notations::{Candidate, ParsedBoard, Read};
use crate::tokens::{MAX_TOKENS, Token};
use crate::{
    Answer, BatchReport, Example, Finding, Grade, Location, MAX_CHECKED, Notation, Reading, Reason,
    Unreadable,
};
use maths::Variant;
use maths::board::{Position, Size};
use std::collections::HashMap;
use std::collections::hash_map::Entry;

/// The largest number of examples that a report gives for each kind of finding.
const MOST_EXAMPLES: u64 = 50;
/// The largest number of answers, taken from all over the text, by which the reading and the size are chosen.
const SAMPLE_SIZE: usize = 200;
const MOST_SAMPLED_VALUES: usize = 100_000;
/// The limit on the queens or steps that all boards together have room for. Judging takes time in proportion
/// to the board, however few pieces are on it.
const MOST_JUDGED_SQUARES: u64 = 20 * MAX_TOKENS as u64;
const ANSWERS_PER_PROGRESS_CALL: usize = 4096;

/// Returns the key by which a repeat of this right answer is recognised.
fn key_of(variant: Variant, position @ Position { size, pieces, .. }: &Position) -> Key {
    match variant {
        Variant::Queens => {
            let mut columns = vec![0; pieces.len()];
            pieces
                .iter()
                .for_each(|queen| columns[(size.rows() - 1 - queen.row) as usize] = queen.column as u32);
            columns.into()
        }
        Variant::Knight => missing_tours::key_of(position),
    }
}

/// Returns the notations, led by the one under which most of the sample is right, so that all answers get
/// that one reading. The others follow it in their order.
fn best_first(context: Candidate, sample: &[&[Token]], notations: &[Read]) -> Vec<Read> {
    let right_count = |read: &Read| {
        let is_right = |&&values: &&&[Token]| {
            let candidate = Candidate { values, ..context };
            read(&candidate).is_some_and(|parsed| {
                parsed.is_ok_and(|mut parsed| single::grade(&candidate, &mut parsed).0 == Grade::Right)
            })
        };
        sample.iter().filter(is_right).count()
    };
    let counted = notations.iter().map(|read| (right_count(read), read)).filter(|&(count, _)| count > 0);
    let best = counted.rev().max_by_key(|&(count, _)| count).map(|(_, read)| read);
    best.into_iter().chain(notations).copied().collect()
}

/// Reads a candidate in the first of the notations that applies.
fn read(candidate: &Candidate, notations: &[Read]) -> Result<ParsedBoard, Unreadable> {
    let parsed = notations.iter().find_map(|read| read(candidate));
    parsed.unwrap_or_else(|| Err(candidate.fits_no_notation()))
}

/// Returns the commonest size, or `None` if the program goes through growing boards. One answer of a smaller
/// size before many others was more likely cut short.
fn common_size(sizes: &[Size]) -> Option<Size> {
    let runs: Vec<&[Size]> = sizes.chunk_by(|a, b| a == b).collect();
    let grows = runs.is_sorted_by(|a, b| a[0].area() < b[0].area());
    let goes_through_sizes = match runs[..] {
        [] | [_] => false,
        [first, second] => grows && (first.len() == 1) == (second.len() == 1),
        _ => grows,
    };
    let count_of = |size: &&Size| (sizes.iter().filter(|other| other == size).count(), size.area());
    sizes.iter().max_by_key(count_of).copied().filter(|_| !goes_through_sizes)
}

/// Judges the answers one by one, and builds their report.
struct BatchJudge<'a> {
    /// The settings that all candidates share.
    context: Candidate<'a>,
    candidates: &'a [&'a [Token]],
    /// Tells whether each answer stands on one line of its own.
    has_own_lines: bool,
    batch: BatchReport,
    /// The different right answers, each with the index of its first candidate.
    right_answers: HashMap<Key, u32>,
    /// The different empty boards that the right answers are on, but no more than two.
    right_boards: Vec<Position>,
    /// The number of pieces on all examples so far.
    example_pieces: u64,
}

/// Judges all candidates under one reading, and compares the right ones with all solutions.
pub fn judge(
    context: Candidate,
    candidates: &[&[Token]],
    notations: &[Read],
    progress: &mut dyn FnMut(f64),
) -> Result<BatchReport, Unreadable> {
    let sample_size = SAMPLE_SIZE.min(MOST_SAMPLED_VALUES / candidates[0].len()).max(2);
    let sample: Vec<&[Token]> =
        candidates.iter().copied().step_by(candidates.len().div_ceil(sample_size)).collect();
    let notations = best_first(context, &sample, notations);
    let parsed_boards = sample.iter().map(|&values| read(&Candidate { values, ..context }, &notations));
    let sizes: Vec<Size> = parsed_boards.filter_map(|parsed| Some(parsed.ok()?.position.size)).collect();
    if sizes.is_empty() {
        read(&Candidate { values: candidates[0], ..context }, &notations)?;
    }
    let size = common_size(&sizes);
    let is_own_line = |values: &&[Token]| {
        values[0].gap.breaks_line() && !values[1..].iter().any(|value| value.gap.breaks_line())
    };
    let mut batch_judge = BatchJudge {
        context: Candidate { common_size: size, ..context },
        candidates,
        has_own_lines: candidates.iter().all(is_own_line),
        batch: BatchReport { size, answers: candidates.len() as u64, ..BatchReport::default() },
        right_answers: HashMap::new(),
        right_boards: Vec::new(),
        example_pieces: 0,
    };
    let mut judged_squares = 0;
    for index in 0..candidates.len() {
        if index % ANSWERS_PER_PROGRESS_CALL == 0 {
            progress(index as f64 / candidates.len() as f64);
        }
        judged_squares += context.assumed.variant.goal(batch_judge.judge(index, &notations)?);
        if judged_squares > MOST_JUDGED_SQUARES {
            return Err(Reason::TooLarge.into());
        }
    }
    batch_judge.look_for_missing();
    if batch_judge.batch.examples.is_empty() {
        let first = batch_judge.candidate(0);
        batch_judge.example(
            Finding::Right(batch_judge.location(0)),
            single::answer(&first, read(&first, &notations)?),
        );
    }
    batch_judge.batch.reading = read(&batch_judge.candidate(0), &notations).ok().map(|parsed| parsed.reading);
    Ok(batch_judge.batch)
}

impl<'a> BatchJudge<'a> {
    fn candidate(&self, index: usize) -> Candidate<'a> {
        Candidate { values: self.candidates[index], ..self.context }
    }

    fn location(&self, index: usize) -> Location {
        let line = self.context.source.line_of(self.candidates[index][0].range().start);
        Location { line, number: (!self.has_own_lines).then_some(index as u64 + 1) }
    }

    /// Adds an example to the report, unless its examples have too many pieces already.
    fn example(&mut self, finding: Finding, answer: Answer) {
        if self.example_pieces <= MAX_CHECKED {
            self.example_pieces += answer.position.pieces.len() as u64;
            self.batch.examples.push(Example { finding, answer });
        }
    }

    /// Counts one answer, and returns its size. Only an answer that cannot be read at all ends the batch with
    /// an error.
    fn judge(&mut self, index: usize, notations: &[Read]) -> Result<Size, Unreadable> {
        let candidate = self.candidate(index);
        let mut parsed = match read(&candidate, notations) {
            Ok(parsed) => parsed,
            Err(misfit @ Unreadable { reason: Reason::OffTheBoard { size, .. }, .. }) => {
                self.count_misfit(index, size, misfit);
                return Ok(size);
            }
            Err(Unreadable { reason, place: None }) => {
                return Err(candidate.source.refuse(&candidate.values[0], reason));
            }
            Err(unreadable) => return Err(unreadable),
        };
        let size = parsed.position.size;
        if self.batch.size.is_some_and(|common| common != size) {
            self.count_misfit(index, size, Reason::OtherSize(size).into());
            return Ok(size);
        }
        let (count, first_of_its_kind) = match single::grade(&candidate, &mut parsed).0 {
            Grade::Wrong => (&mut self.batch.wrong, None),
            Grade::Unfinished => (&mut self.batch.unfinished, None),
            Grade::Right => {
                match self.right_answers.entry(key_of(candidate.assumed.variant, &parsed.position)) {
                    Entry::Occupied(earlier) => (&mut self.batch.repeated, Some(*earlier.get())),
                    Entry::Vacant(new) => {
                        new.insert(index as u32);
                        self.batch.right += 1;
                        let board = parsed.position.first(0);
                        if self.right_boards.len() < 2 && !self.right_boards.contains(&board) {
                            self.right_boards.push(board);
                        }
                        return Ok(size);
                    }
                }
            }
        };
        *count += 1;
        if *count <= MOST_EXAMPLES {
            let (answer, here) = (single::answer(&candidate, parsed), self.location(index));
            let finding = match (first_of_its_kind, answer.grade) {
                (Some(earlier), _) => Finding::Repeat(here, self.location(earlier as usize)),
                (None, Grade::Wrong) => Finding::Wrong(here, None),
                (None, _) => Finding::Unfinished(here),
            };
            self.example(finding, answer);
        }
        Ok(size)
    }

    /// Counts an answer as wrong because it does not fit on the board of the others.
    fn count_misfit(&mut self, index: usize, own_size: Size, mut cause: Unreadable) {
        self.batch.wrong += 1;
        if self.batch.wrong <= MOST_EXAMPLES {
            let size = self.batch.size.unwrap_or(own_size);
            if size != own_size {
                cause = Reason::OtherSize(own_size).into();
            }
            let board = computed(Position::new(size, Vec::new()), Grade::Wrong);
            self.example(Finding::Wrong(self.location(index), Some(cause)), board);
        }
    }

    /// Adds the missing solutions to the report, if all answers are on one board and its solutions can be
    /// counted in a moment.
    fn look_for_missing(&mut self) {
        let (assumed, most_named) = (self.context.assumed, MOST_EXAMPLES as usize);
        let Some(size) = self.batch.size else { return };
        let open_board = assumed.open_board.as_ref().filter(|board| board.size == size);
        let board = match &self.right_boards[..] {
            [] => open_board.map_or(Position::new(size, Vec::new()), |board| board.first(0)),
            [board] => board.clone(),
            _ => return,
        };
        let comparison = match assumed.variant {
            Variant::Queens if size.rows() > missing::MAX_SIDE => None,
            Variant::Queens => Some(missing::among(&self.right_answers, &board, most_named)),
            Variant::Knight => missing_tours::among(self.right_answers.keys(), &board, most_named),
        };
        let Some((completeness, first_missing)) = comparison else { return };
        self.batch.completeness = Some(completeness);
        for (number, pieces) in first_missing {
            self.example(Finding::Missing(number), computed(board.with(&pieces), Grade::Right));
        }
    }
}

/// Makes an [`Answer`] of a board that is not in the text.
fn computed(position: Position, grade: Grade) -> Answer {
    let reading = Reading { notation: Notation::Squares, counting: None };
    Answer {
        position,
        reading,
        grade,
        fault: None,
        fault_quotes: Vec::new(),
        stray_numbers: Vec::new(),
        doubt: None,
    }
}

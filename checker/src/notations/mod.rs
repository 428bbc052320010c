//! Step 4: from one candidate to a board, by one of a list of notations.
//!
//! To add a notation, write a function of the type [`Read`], and give it a line in [`QUEENS`] or [`KNIGHT`].

mod drawings;
mod grids;
mod lists;
mod squares;

pub use squares::instance;

use super::candidates::Shape;
use super::data::WIDE;
use super::source::Source;
use super::tokens::word::ELLIPSES;
use super::tokens::{Kind, Token};
use super::{Assumptions, Counting, Doubt, Notation, Reading, Reason, Unreadable};
use maths::Variant;
use maths::board::{Position, Size, Square};
use maths::game::Fault;

/// `None` if the candidate is not in this notation.
pub type Read = fn(&Candidate) -> Option<Result<ParsedBoard, Unreadable>>;

/// For each shape, the first that applies is the usual reading. The later ones count where it fails.
const QUEENS: &[(Shape, Read)] = &[
    (Shape::Fen, drawings::fen),
    (Shape::Drawing, drawings::spaced_out),
    (Shape::Drawing, drawings::drawing),
    (Shape::Names, squares::names),
    (Shape::Pairs, |candidate| squares::pairs(candidate, candidate.usual_counting)),
    (Shape::Pairs, |candidate| squares::pairs(candidate, candidate.other_counting()?)),
    (Shape::Pairs, |candidate| squares::pairs(candidate, candidate.mixed_counting()?)),
    (Shape::Pairs, lists::wrapped_in_twos),
    (Shape::Triples, |candidate| squares::triples(candidate, candidate.usual_counting)),
    (Shape::Triples, |candidate| squares::triples(candidate, candidate.mixed_counting()?)),
    (Shape::DigitString, lists::digit_string),
    (Shape::Numbers, |candidate| lists::number_list(candidate, candidate.usual_counting)),
    (Shape::Numbers, |candidate| lists::number_list(candidate, candidate.other_counting()?)),
    (Shape::Numbers, |candidate| lists::number_list(candidate, candidate.counting_with_gaps()?)),
    (Shape::Numbers, |candidate| lists::indices_of_queens(candidate, Counting::FromZero)),
    (Shape::Numbers, |candidate| lists::indices_of_queens(candidate, Counting::FromOne)),
];

const KNIGHT: &[(Shape, Read)] = &[
    (Shape::Names, squares::steps_by_name),
    (Shape::Names, squares::names),
    (Shape::Pairs, |candidate| squares::pairs(candidate, candidate.usual_counting)),
    (Shape::Pairs, |candidate| squares::pairs(candidate, candidate.other_counting()?)),
    (Shape::Triples, |candidate| squares::triples(candidate, candidate.usual_counting)),
    (Shape::Numbers, squares::moves),
    (Shape::Numbers, squares::two_lists),
    (Shape::Numbers, grids::step_grid),
    (Shape::Numbers, squares::digit_pairs),
    (Shape::Numbers, lists::indices_of_path),
    (Shape::Numbers, grids::flat_step_grid),
];

pub fn notations(variant: Variant, shape: Shape) -> Vec<Read> {
    let all = match variant {
        Variant::Queens => QUEENS,
        Variant::Knight => KNIGHT,
    };
    all.iter().filter(|(read_shape, _)| *read_shape == shape).map(|&(_, read)| read).collect()
}

/// The values of one answer, and what is known from round them.
#[derive(Clone, Copy)]
pub struct Candidate<'a> {
    pub values: &'a [Token],
    pub source: &'a Source<'a>,
    pub assumed: &'a Assumptions,
    /// From 0 if it, or most answers of its group, have a 0.
    pub usual_counting: Counting,
    /// As in `n = 8`.
    pub declared_size: Option<Size>,
    /// That of the other answers.
    pub common_size: Option<Size>,
    pub is_table: bool,
}

/// A board as a notation has read it.
pub struct ParsedBoard {
    pub position: Position,
    pub reading: Reading,
    /// For each piece, the value that gives it and, in a pair, the other one.
    pub origins: Vec<[u32; 2]>,
    /// One that the position alone does not show, and the numbers that go with it.
    pub misnumbering: Option<(Fault, Vec<u32>)>,
    pub doubt: Option<Doubt>,
}

impl ParsedBoard {
    fn new(
        size: Size,
        pieces: Vec<(Square, [u32; 2])>,
        notation: Notation,
        counting: Option<Counting>,
    ) -> Self {
        let (pieces, origins) = pieces.into_iter().unzip();
        Self {
            position: Position::new(size, pieces),
            reading: Reading { notation, counting },
            origins,
            misnumbering: None,
            doubt: None,
        }
    }
}

impl Candidate<'_> {
    /// Numbers without a 0 may still count from it.
    fn other_counting(&self) -> Option<Counting> {
        (self.usual_counting == Counting::FromOne).then_some(Counting::FromZero)
    }

    /// A single 0 is a column.
    fn counting_with_gaps(&self) -> Option<Counting> {
        let zeros = self.values.iter().filter(|value| value.number() == Some(0)).count();
        (zeros > 1).then_some(Counting::ZeroIsEmpty)
    }

    /// A few squares are no ground for so odd a reading.
    fn mixed_counting(&self) -> Option<Counting> {
        (self.values.len() >= 2 * WIDE && self.usual_counting == Counting::FromZero)
            .then_some(Counting::Mixed)
    }

    fn refuse(&self, value: &Token, reason: Reason) -> Unreadable {
        let reason = match (reason, value.kind) {
            (Reason::Mixed, _) if ELLIPSES.contains(&self.source.of(value)) => Reason::CutOff,
            (Reason::Mixed, Kind::Garbled | Kind::Failure) => Reason::NotUnderstood,
            _ => reason,
        };
        self.source.refuse(value, reason)
    }

    pub fn fits_no_notation(&self) -> Unreadable {
        match self.values.iter().find(|value| value.kind != Kind::Number) {
            Some(odd) => self.refuse(odd, Reason::Mixed),
            None => self.refuse(&self.values[0], Reason::NoGrid),
        }
    }

    /// The origin of a piece that this one of the candidate's values gives.
    fn origin(&self, value: &Token) -> [u32; 2] {
        let bytes_before = std::ptr::from_ref(value).addr() - self.values.as_ptr().addr();
        [(bytes_before / size_of::<Token>()) as u32; 2]
    }

    /// `None` and its like give −1.
    fn number_in(&self, value: &Token) -> Result<i32, Unreadable> {
        match value.kind {
            Kind::Number => Ok(value.integer),
            Kind::Flag if value.integer < 0 => Ok(value.integer),
            _ => Err(self.refuse(value, Reason::Mixed)),
        }
    }

    /// A piece as the text has it: `b3`, `5`, `(7, 8)`.
    pub fn place_of(&self, [first, second]: [u32; 2]) -> super::Place {
        let [first, second] = [first, second].map(|index| &self.values[index as usize]);
        let mut place = self.source.place(first.range());
        if !std::ptr::eq(first, second) {
            place.words = format!("({}, {})", place.words, self.source.place(second.range()).words);
        }
        place
    }

    fn off_the_board(&self, origin: [u32; 2], size: Size, counts_from: i32) -> Unreadable {
        let reason = Reason::OffTheBoard { size, counts_from: counts_from as u32 };
        Unreadable { reason, place: Some(self.place_of(origin)) }
    }
}

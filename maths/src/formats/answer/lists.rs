//! Answers that list their squares: by name, as pairs, as a table, or as one number each.

use super::scan::{Item, Scan, Token, words_of};
use super::{Answer, Assumptions, MAX_CHECKED, Notation, Problem, Unreadable, are_pairs, rows};
use crate::board::{Position, Size, Square};
use crate::game::Puzzle;
use crate::knight::is_move;

/// Fewer pieces than this are the start of a game, unless they come as a table.
const SMALLEST_WHOLE_ANSWER: u64 = 4;

/// The first line of a CSV file.
#[derive(Clone, Copy)]
pub enum Header {
    /// The places of column and row among so many fields.
    Squares { column: usize, row: usize, fields: usize },
    /// How many other fields stand before and after the number list.
    Solutions { before: usize, after: usize },
}

impl Header {
    pub fn read(line: &str) -> Option<Self> {
        let place = |names: &[&str]| {
            words_of(line).position(|word| names.iter().any(|name| name.eq_ignore_ascii_case(word)))
        };
        let fields = words_of(line).count();
        if let (Some(_), Some(before)) = (place(&["position"]), place(&["columns"])) {
            return Some(Self::Solutions { before, after: fields - before - 1 });
        }
        let (column, row) =
            (place(&["column", "col", "spalte", "x"])?, place(&["row", "reihe", "zeile", "y"])?);
        Some(Self::Squares { column, row, fields })
    }
}

/// A square as it is written, and where.
#[derive(Clone, Copy)]
struct Written {
    column: u32,
    row: u32,
    offset: u32,
}

/// The size that these squares show, or else the assumed one, enlarged to hold them.
fn size_of(squares: &[Written], counts_from: u32, is_table: bool, assumed: Assumptions) -> Size {
    let extent = |line: fn(&Written) -> u32| {
        u64::from(squares.iter().map(line).max().unwrap_or(1)) + 1 - u64::from(counts_from)
    };
    let (columns, rows) = (extent(|square| square.column).max(1), extent(|square| square.row).max(1));
    let count = squares.len() as u64;
    let is_whole = |goal: u64| count >= goal && (is_table || count >= SMALLEST_WHOLE_ANSWER);
    match (assumed.puzzle, columns.max(rows)) {
        (Puzzle::Queens, side) if is_whole(side) => Size::square(assumed.size.rows().clamp(side, count)),
        (Puzzle::Queens, side) => Size::square(side.max(assumed.size.rows())),
        (Puzzle::Knight, _) if is_whole(columns.saturating_mul(rows)) => Size::new(columns, rows),
        (Puzzle::Knight, _) => Size::new(columns.max(assumed.size.columns()), rows.max(assumed.size.rows())),
    }
}

fn first_number(squares: &[Written]) -> u32 {
    u32::from(squares.iter().all(|square| square.column > 0 && square.row > 0))
}

impl Scan {
    fn on_board(&self, squares: &[Written], counts_from: u32, size: Size) -> Result<Vec<Square>, Unreadable> {
        let checked = |&Written { column, row, offset }: &Written| {
            let [column, row] =
                [column, row].map(|number| u64::from(number).wrapping_sub(counts_from.into()));
            let square = Some(Square::new(column, row)).filter(|&square| size.contains(square));
            square.ok_or_else(|| self.at(offset as usize, Problem::OffTheBoard { size, counts_from }))
        };
        squares.iter().map(checked).collect()
    }

    fn declared_size(&self) -> Option<Size> {
        self.declared_side.filter(|&side| side > 0).map(|side| Size::square(side.into()))
    }

    fn listed(
        &self,
        squares: &[Written],
        notation: Notation,
        is_table: bool,
        assumed: Assumptions,
    ) -> Result<Answer, Unreadable> {
        let counts_from = (notation == Notation::Pairs).then(|| first_number(squares));
        let first = counts_from.unwrap_or(1);
        let size = self.declared_size().unwrap_or_else(|| size_of(squares, first, is_table, assumed));
        if assumed.puzzle.goal(size).max(squares.len() as u64 - 1) > MAX_CHECKED {
            return Err(Problem::TooLarge.into());
        }
        let mut pieces = self.on_board(squares, first, size)?;
        // A closed tour may name its start again.
        if let (Puzzle::Knight, &[start, .., last, again]) = (assumed.puzzle, &pieces[..]) {
            let is_return = again == start && is_move(last, again) && pieces.len() as u64 == size.area() + 1;
            pieces.truncate(pieces.len() - usize::from(is_return));
        }
        Ok(Answer::new(Position::new(size, pieces), notation, counts_from))
    }

    pub(super) fn named_squares(&self, assumed: Assumptions) -> Result<Answer, Unreadable> {
        let written = |&Token { item, offset, .. }: &Token| match item {
            Item::Name(column, row) => Some(Ok(Written { column, row, offset })),
            // The dash of a1 - b3 or a1 -> b3.
            Item::Blanks(_) => None,
            _ => Some(Err(self.at(offset as usize, Problem::Mixed))),
        };
        let squares: Vec<Written> = self.tokens.iter().filter_map(written).collect::<Result<_, _>>()?;
        self.listed(&squares, Notation::Squares, false, assumed)
    }

    fn written(&self, column: Token, row: Token) -> Result<Written, Unreadable> {
        Ok(Written { column: self.number_in(column)?, row: self.number_in(row)?, offset: column.offset })
    }

    fn written_pairs(&self) -> Result<Vec<Written>, Unreadable> {
        self.tokens.chunks_exact(2).map(|pair| self.written(pair[0], pair[1])).collect()
    }

    pub(super) fn pairs(&self, assumed: Assumptions) -> Result<Answer, Unreadable> {
        self.listed(&self.written_pairs()?, Notation::Pairs, false, assumed)
    }

    pub(super) fn table(&self, header: Header, assumed: Assumptions) -> Result<Answer, Unreadable> {
        let (column, row, fields) = match header {
            Header::Squares { column, row, fields } => (column, row, fields),
            Header::Solutions { before, after } => {
                let list =
                    self.tokens.get(before..self.tokens.len().saturating_sub(after)).unwrap_or_default();
                return match (rows(&self.tokens).count() as u64, assumed.puzzle) {
                    (1, Puzzle::Queens) if !list.is_empty() => {
                        self.number_list(list, Assumptions { lists_rows: false, ..assumed })
                    }
                    (1, Puzzle::Queens | Puzzle::Knight) => Err(Problem::NoGrid.into()),
                    (boards, _) => Err(Problem::ManyBoards(boards).into()),
                };
            }
        };
        // Data frames are saved with an unnamed first field that numbers the lines.
        let skipped = usize::from(rows(&self.tokens).all(|line| line.len() == fields + 1));
        let written = |line: &[Token]| match line.len() - skipped {
            found if found == fields => self.written(line[skipped + column], line[skipped + row]),
            found => Err(self.at(
                line[0].offset as usize,
                Problem::UnevenRow { expected: fields as u64, found: found as u64 },
            )),
        };
        let squares: Vec<Written> = rows(&self.tokens).map(written).collect::<Result<_, _>>()?;
        self.listed(&squares, Notation::Pairs, true, assumed)
    }

    pub(super) fn number_list(&self, tokens: &[Token], assumed: Assumptions) -> Result<Answer, Unreadable> {
        let side = self.declared_side.unwrap_or(0).max(tokens.len() as u32);
        if u64::from(side) > MAX_CHECKED {
            return Err(Problem::TooLarge.into());
        }
        let counts_from = u32::from(tokens.iter().all(|token| token.item != Item::Number(0)));
        let written = |(index, &token): (u32, &Token)| {
            let (number, offset) = (self.number_in(token)?, token.offset);
            Ok(match assumed.lists_rows {
                true => Written { column: index + counts_from, row: number, offset },
                false => Written { column: number, row: side - 1 - index + counts_from, offset },
            })
        };
        let squares: Vec<Written> = (0..).zip(tokens).map(written).collect::<Result<_, Unreadable>>()?;
        let size = Size::square(side.into());
        let notation = if assumed.lists_rows { Notation::RowsOfColumns } else { Notation::ColumnsOfRows };
        Ok(Answer::new(
            Position::new(size, self.on_board(&squares, counts_from, size)?),
            notation,
            Some(counts_from),
        ))
    }

    /// Its pairs are the row, from the top, and the column.
    pub(super) fn blocked_queens(&self, assumed: Assumptions) -> Result<Answer, Unreadable> {
        let size = self.declared_size().unwrap_or(assumed.size);
        if size.rows() > Puzzle::Queens.max_side() {
            return Err(Problem::TooLargeToComplete.into());
        }
        if let Some(line) =
            rows(&self.tokens).find(|line| line.len() != 2).filter(|_| !are_pairs(&self.tokens))
        {
            return Err(self
                .at(line[0].offset as usize, Problem::UnevenRow { expected: 2, found: line.len() as u64 }));
        }
        let pairs = self.written_pairs()?;
        let counts_from = first_number(&pairs);
        let mut is_blocked = vec![false; size.area() as usize];
        for pair in self.on_board(&pairs, counts_from, size)? {
            is_blocked[size.index_of(Square::new(pair.row, size.rows() - 1 - pair.column))] = true;
        }
        let blocked = size.squares().filter(|&square| is_blocked[size.index_of(square)]).collect();
        Ok(Answer::new(
            Position { size, pieces: Vec::new(), blocked },
            Notation::BlockedQueens,
            Some(counts_from),
        ))
    }
}

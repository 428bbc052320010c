//! Answers that draw the board, top row first.

use super::scan::{Item, Scan, Token};
use super::{Answer, MAX_CHECKED, Notation, Problem, Unreadable, rows};
use crate::board::{Position, Size, Square};
use crate::game::Fault;
use crate::knight;

fn width(token: &Token) -> u64 {
    if let Item::Blanks(count) = token.item { count.into() } else { 1 }
}

impl Scan {
    fn grid_size(&self) -> Result<Size, Unreadable> {
        let row_width = |row: &[Token]| row.iter().map(width).sum();
        let expected = rows(&self.tokens).next().map_or(1, row_width);
        match rows(&self.tokens).find(|row| row_width(row) != expected) {
            Some(row) => {
                Err(self.at(row[0].offset as usize, Problem::UnevenRow { expected, found: row_width(row) }))
            }
            None => Ok(Size::new(expected, rows(&self.tokens).count() as u64)),
        }
    }

    /// The squares that are not blank, and what stands on them.
    fn filled(&self, size: Size) -> impl Iterator<Item = (Square, Token)> {
        let mut passed = 0;
        self.tokens.iter().filter_map(move |token| {
            let square = Square::new(passed % size.columns(), size.rows() - 1 - passed / size.columns());
            passed += width(token);
            (!matches!(token.item, Item::Blanks(_))).then_some((square, *token))
        })
    }

    /// A spreadsheet has nothing in its empty squares. That is certain only with a queen in every row.
    fn spreadsheet_queens(&self) -> Option<Position> {
        let size = Size::square(self.tokens.len() as u64);
        let queen = |(row, tokens): (u64, &[Token])| {
            let &[token @ Token { item: Item::Queen, .. }] = tokens else { return None };
            let (column, fields) = self.field_of(token);
            (fields == size.columns()).then_some(Square::new(column, row))
        };
        let queens = (0..size.rows()).rev().zip(rows(&self.tokens)).map(queen).collect::<Option<_>>()?;
        Some(Position::new(size, queens))
    }

    pub(super) fn queens_grid(&self) -> Result<Answer, Unreadable> {
        if let Some(stray) = self.tokens.iter().find(|token| matches!(token.item, Item::Number(2..))) {
            return Err(self.at(stray.offset as usize, Problem::Mixed));
        }
        if let Some(position) = self.spreadsheet_queens() {
            return Ok(Answer::new(position, Notation::Grid, None));
        }
        let size = self.grid_size()?;
        if size.columns() != size.rows() {
            return Err(Problem::NotSquare(size).into());
        }
        let queens = self.filled(size).filter(|(_, token)| token.item != Item::Number(0));
        Ok(Answer::new(Position::new(size, queens.map(|(square, _)| square).collect()), Notation::Grid, None))
    }

    pub(super) fn knight_grid(&self) -> Result<Answer, Unreadable> {
        let size = self.grid_size()?;
        if size.area() > MAX_CHECKED {
            return Err(Problem::TooLarge.into());
        }
        if size.short_side() == 1 && size.area() > 1 {
            return Err(Problem::NoGrid.into());
        }
        // One zero is the start; several are unvisited squares.
        let zeros = self.tokens.iter().filter(|token| token.item == Item::Number(0)).count();
        let counts_from = u32::from(zeros != 1);
        let mut numbered = Vec::new();
        for (square, token) in self.filled(size) {
            let number = self.number_in(token)?;
            numbered.extend((number >= counts_from).then_some((number, square)));
        }
        let (pieces, fault, stray_numbers) = match in_order(&numbered, counts_from) {
            Ok(ride) => (ride, None, Vec::new()),
            Err(fault) => {
                let (numbers, squares) = numbered.into_iter().unzip();
                (squares, Some(Fault::Knight(fault)), numbers)
            }
        };
        Ok(Answer {
            fault,
            stray_numbers,
            ..Answer::new(Position::new(size, pieces), Notation::Grid, Some(counts_from))
        })
    }
}

fn in_order(numbered: &[(u32, Square)], counts_from: u32) -> Result<Vec<Square>, knight::Fault> {
    let mut ride = vec![None; numbered.len()];
    for &(number, square) in numbered {
        if let Some(other) =
            ride.get_mut((number - counts_from) as usize).and_then(|slot| slot.replace(square))
        {
            return Err(knight::Fault::NumberTwice { number: number.into(), squares: [other, square] });
        }
    }
    let missing = ride.iter().position(Option::is_none).map(|index| index as u32 + counts_from);
    let later = numbered.iter().filter(|(number, _)| missing.is_some_and(|missing| *number > missing));
    match missing.zip(later.min()) {
        Some((number, &(_, next))) => Err(knight::Fault::NumberMissing { number: number.into(), next }),
        None => Ok(ride.into_iter().flatten().collect()),
    }
}

//! Reasons about queens: every row and every column needs one.

use super::rules::{DeadEnd, Force, Line, Outlook, Rules, State};
use super::{Puzzle, Squares, all_squares};

pub struct QueensRules {
    /// The rows and then the columns, each with its squares.
    lines: Vec<(Line, Squares)>,
    /// The squares that a queen attacks from each square, her own included.
    attacked_from: Vec<Squares>,
    unblocked: Squares,
    given: Squares,
}

impl QueensRules {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (size, n) = (puzzle.size, puzzle.size.rows() as usize);
        // Rows, columns, and the diagonals of either direction.
        let lines_through = |index: usize| {
            let (column, row) = (index % n, index / n);
            [row, n + column, 2 * n + column + row, 5 * n + column - row]
        };
        let mut squares_on = vec![Squares::default(); 6 * n];
        for index in 0..n * n {
            for line in lines_through(index) {
                squares_on[line] = squares_on[line] | Squares::only(index);
            }
        }
        let attacked_from = |index| {
            lines_through(index).into_iter().fold(Squares::default(), |all, line| all | squares_on[line])
        };
        let names = (0..size.rows()).map(Line::Row).chain((0..size.columns()).map(Line::Column));
        Self {
            lines: names.zip(squares_on.iter().copied()).collect(),
            attacked_from: (0..n * n).map(attacked_from).collect(),
            unblocked: all_squares(size) - puzzle.blocked,
            given: puzzle.given,
        }
    }
}

impl Rules for QueensRules {
    fn start(&self) -> State {
        let empty = State { open: self.unblocked, candidates: self.unblocked, pieces: Squares::default() };
        self.given.iter().fold(empty, |state, queen| self.place(state, queen))
    }

    fn place(&self, state: State, square: usize) -> State {
        let pieces = state.pieces | Squares::only(square);
        self.cross(State { pieces, ..state }, self.attacked_from[square])
    }

    fn cross(&self, state: State, squares: Squares) -> State {
        let open = state.open - squares;
        State { open, candidates: open, ..state }
    }

    fn outlook(&self, state: State) -> Outlook {
        let mut narrowest: Option<(Line, Squares)> = None;
        let mut forced = Squares::default();
        for &(line, squares) in self.lines.iter().filter(|(_, squares)| (*squares & state.pieces).is_empty())
        {
            let free = squares & state.open;
            match free.len() {
                0 => return Outlook::Dead(DeadEnd::EmptyLine(line)),
                1 => forced = forced | free,
                _ => {}
            }
            if narrowest.is_none_or(|(_, fewest)| free.len() < fewest.len()) {
                narrowest = Some((line, free));
            }
        }
        let Some((line, free)) = narrowest else { return Outlook::Solved };
        match free.single() {
            Some(square) => Outlook::Forced { square, force: Force::LastInLine(line), others: forced - free },
            None => Outlook::Choice(free),
        }
    }
}

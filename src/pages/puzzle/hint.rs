//! Puts a hint into words, and draws it on the board.

use super::texts::PuzzleTexts;
use crate::ui::components::board::{Cell, Line};
use crate::ui::texts::CommonTexts;
use locale::Lang;
use maths::Variant;
use maths::board::{Position, Size, Square, column_name};
use maths::puzzle::{self, DeadEnd, Deduction, Ending, Force, Hint, Neighbours, Puzzle};
use maths::queens::{Coverage, attack};

fn line_name(t: Lang, line: puzzle::Line) -> String {
    match line {
        puzzle::Line::Row(row) => t.row_named(&(row + 1)),
        puzzle::Line::Column(column) => t.column_named(&column_name(column)),
    }
}

/// Returns the hint in words. `board` is the position that the hint is about. For an opened case,
/// `supposed_before` is the number of pieces of the trial that come before that case.
pub fn text(
    t: Lang,
    puzzle: &Puzzle,
    board: &Position,
    hint: &Hint,
    supposed_before: Option<usize>,
) -> String {
    let name = |square| t.square(board.size, square);
    let step_on = |square| puzzle.given_step(square).unwrap_or_default();
    let names =
        |squares: &[Square]| squares.iter().map(|&square| name(square)).collect::<Vec<_>>().join(", ");
    let square = name(hint.square());
    match (hint, puzzle.variant()) {
        (Hint::WrongPiece(_), Variant::Queens) => t.first_wrong_queen(&square),
        (Hint::WrongPiece(_), Variant::Knight) => t.first_wrong_move(&square),
        (Hint::WrongCross(_), _) => t.wrong_cross(&square),
        (Hint::Deduced(Deduction::Place(_, force)), _) => match *force {
            Force::LastInLine(line) => t.last_in_line(&line_name(t, line), &square),
            Force::OnlyMove => t.only_move(&square),
            Force::Bridge(given) => t.bridge(&square, &step_on(given), &name(given)),
            Force::TwoNeighbours(other) => {
                t.two_neighbours(&square, &name(board.pieces[board.pieces.len() - 1]), &name(other))
            }
        },
        (Hint::Deduced(Deduction::CrossOut { trial, ending }), variant) => {
            let supposition = match (variant, &trial[1..]) {
                (Variant::Queens, []) => t.try_queen(&square),
                (Variant::Queens, &[next]) => t.try_queen_forcing_one(&square, &name(next)),
                (Variant::Queens, forced) => t.try_queen_forcing(&square, &forced.len()),
                (Variant::Knight, []) => t.try_move(&square),
                (Variant::Knight, &[next]) => t.try_move_forcing_one(&square, &name(next)),
                (Variant::Knight, forced) => t.try_move_forcing(&square, &forced.len()),
            };
            let outcome = match ending {
                &Ending::Dead(DeadEnd::EmptyLine(line)) => t.then_line_is_empty(&line_name(t, line)),
                &Ending::Dead(DeadEnd::NoMove) => t.then_no_move().into(),
                &Ending::Dead(DeadEnd::OutOfReach(given)) => {
                    t.then_out_of_reach(&step_on(given), &name(given))
                }
                &Ending::Dead(DeadEnd::Stranded(square)) => {
                    stranded_text(t, puzzle, &puzzle.advance_path(board, trial), square, board.pieces.len())
                }
                &Ending::Dead(DeadEnd::TwoEnds(a, b)) => t.then_two_ends(&name(a), &name(b)),
                Ending::Cases(cases) => t.then_cases_fail(&names(cases)),
            };
            let back = t.hint_goes_back();
            match supposed_before.and_then(|count| trial[count..].split_first()) {
                None => format!("{supposition} {outcome} {}", t.so_cross_out(&square)),
                Some((&case, [])) => format!("{} {outcome} {back}", t.case(&name(case))),
                Some((&case, forced)) => {
                    format!("{} {outcome} {back}", t.case_forcing(&name(case), &names(forced)))
                }
            }
        }
    }
}

/// Says why no tour gets through a square after this path, with the step numbers that close its other ways. The first
/// `steps_made` are on the board for all to see, and go without saying.
fn stranded_text(t: Lang, puzzle: &Puzzle, path: &Position, square: Square, steps_made: usize) -> String {
    let name = |square| t.square(path.size, square);
    let numbered = |square, step: u64| t.square_with_step(&name(square), &step);
    let Neighbours { ways, taken } = puzzle.neighbours_after(path, square);
    let own_step = puzzle.given_step(square);
    let subject = own_step.map_or(name(square), |step| numbered(square, step));
    let mut sentences =
        vec![ways.first().map_or(t.then_no_way(&subject), |&way| t.then_one_way(&subject, &name(way)))];
    let taken: Vec<String> = taken
        .into_iter()
        .filter(|&(_, step)| step > steps_made as u64)
        .map(|(other, step)| numbered(other, step))
        .collect();
    sentences.extend((!taken.is_empty()).then(|| t.neighbours_taken(&taken.join(", "))));
    // One way is enough for the last square, so say why this is not the last.
    if !ways.is_empty() && own_step.is_none() {
        let tour = puzzle.solution().pieces;
        let last = tour[tour.len() - 1];
        sentences.push(match puzzle.given_step(last) {
            Some(step) => t.last_is_given(&numbered(last, step)),
            None => t.last_has_other_colour(&tour.len()),
        });
    }
    sentences.join(" ")
}

/// Returns the squares of a row or column, in their order.
fn squares_of(size: Size, line: puzzle::Line) -> Vec<Square> {
    size.squares()
        .filter(|square| [puzzle::Line::Row(square.row), puzzle::Line::Column(square.column)].contains(&line))
        .collect()
}

/// Draws a deduction into the cells of `board`. The hinted square has its mark already.
pub struct Sketch<'a> {
    pub lang: Lang,
    pub puzzle: &'a Puzzle,
    pub board: &'a Position,
    pub cells: &'a mut [Cell],
    pub lines: &'a mut Vec<Line>,
}

impl Sketch<'_> {
    pub fn draw(&mut self, deduction: &Deduction<Square>) {
        match *deduction {
            Deduction::Place(square, force) => self.draw_force(square, force),
            Deduction::CrossOut { ref trial, ref ending } => {
                self.draw_trial(trial);
                self.draw_ending(trial, ending);
            }
        }
    }

    fn cell(&mut self, square: Square) -> &mut Cell {
        &mut self.cells[self.board.size.index_of(square)]
    }

    /// Draws the reason that a piece is forced onto `square`.
    fn draw_force(&mut self, square: Square, force: Force) {
        let knight = self.board.pieces.last().copied();
        match force {
            Force::LastInLine(line) => {
                self.hatch(&[]);
                self.lines.push(Line("reason", squares_of(self.board.size, line)));
            }
            Force::OnlyMove => {
                self.lines.push(Line("supposed", knight.into_iter().chain([square]).collect()))
            }
            Force::Bridge(next) | Force::TwoNeighbours(next) => {
                self.lines.push(Line("supposed", knight.into_iter().chain([square, next]).collect()));
            }
        }
    }

    /// Draws the pieces that a deduction supposes. Queens are numbered from 1, and the knight's moves by their
    /// steps.
    fn draw_trial(&mut self, trial: &[Square]) {
        let steps_so_far = self.board.pieces.len();
        let numbered = match self.puzzle.variant() {
            Variant::Queens => {
                self.hatch(trial);
                trial.to_vec()
            }
            Variant::Knight => {
                let path = self.puzzle.advance_path(self.board, trial).pieces;
                self.lines.push(Line("supposed", path[steps_so_far - 1..].to_vec()));
                path
            }
        };
        for (number, square) in (1..).zip(numbered).filter(|(_, square)| trial.contains(square)) {
            self.cell(square).badge = Some(number);
            if square != trial[0] {
                self.cell(square).mark = Some(("supposed", self.lang.supposed()));
            }
        }
    }

    /// Marks the squares at which the supposed pieces lead to a dead end, or to cases that all fail.
    fn draw_ending(&mut self, trial: &[Square], ending: &Ending<Square>) {
        let named = match *ending {
            Ending::Dead(DeadEnd::EmptyLine(line)) => self.draw_empty_line(trial, line),
            Ending::Dead(DeadEnd::OutOfReach(square) | DeadEnd::Stranded(square)) => vec![square],
            Ending::Dead(DeadEnd::TwoEnds(a, b)) => vec![a, b],
            Ending::Dead(DeadEnd::NoMove) => Vec::new(),
            Ending::Cases(ref cases) => cases.clone(),
        };
        for square in named {
            self.cell(square).mark = Some(("reason", self.lang.named_by_hint()));
        }
    }

    /// Returns the line's squares that are free now, and joins each to the supposed queen that would attack it.
    fn draw_empty_line(&mut self, trial: &[Square], line: puzzle::Line) -> Vec<Square> {
        let (mut squares, coverage) = (squares_of(self.board.size, line), Coverage::new(self.board));
        self.lines.push(Line("reason", squares.clone()));
        squares.retain(|&square| {
            coverage.at(square) == 0 && !self.puzzle.is_blocked(square) && !self.cell(square).is_crossed
        });
        for &square in &squares {
            let attacker = trial.iter().find(|&&queen| attack(queen, square).is_some());
            self.lines.extend(attacker.map(|&queen| Line("supposed", vec![queen, square])));
        }
        squares
    }

    /// Marks the squares that the queens attack, the supposed ones included.
    fn hatch(&mut self, supposed: &[Square]) {
        let coverage = Coverage::new(&self.board.with(supposed));
        for (square, cell) in self.board.size.squares().zip(self.cells.iter_mut()) {
            if coverage.at(square) > 0 && cell.piece.is_none() && cell.mark.is_none() {
                cell.mark = Some(("attacked", self.lang.attacked()));
            }
        }
    }
}

mod fuzzing;
mod knight;
mod printing;
mod several;
mod single;

use crate::playing::position;
use maths::board::{Position, Size, Square};
use maths::formats::answer::{Answer, Assumptions, Judged, Report, Survey, Unreadable, check};
use maths::game::Puzzle;

fn report_on(puzzle: Puzzle, open_board: Option<Position>, text: &str) -> Result<Report, Unreadable> {
    check(text.into(), &Assumptions { puzzle, open_board, lists_rows: false }, &mut |_| ())
}

fn report(puzzle: Puzzle, text: &str) -> Result<Report, Unreadable> {
    report_on(puzzle, Some(Position::new(Size::square(6), Vec::new())), text)
}

fn read(puzzle: Puzzle, text: &str) -> Result<Answer, Unreadable> {
    match report(puzzle, text)?.judged {
        Judged::One(answer) => Ok(answer),
        Judged::Several(survey) => panic!("{text:?} is taken for {} answers", survey.answers),
    }
}

fn survey(puzzle: Puzzle, text: &str) -> Survey {
    match report(puzzle, text).map(|report| report.judged) {
        Ok(Judged::Several(survey)) => survey,
        other => panic!("{text:?}: {other:?}"),
    }
}

fn square(name: &str) -> Square {
    position(Size::square(26), name).pieces[0]
}

/// Set FUZZ_ROUNDS for a longer run.
fn rounds(usual: usize) -> usize {
    std::env::var("FUZZ_ROUNDS").map_or(usual, |rounds| rounds.parse().unwrap())
}

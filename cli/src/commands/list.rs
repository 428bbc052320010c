//! Lists solutions or tours, and prints each as it is found.

use crate::call::{Call, Drawing, Format, Outcome, Status};
use crate::progress::Progress;
use crate::texts::CommandTexts;
use maths::Variant;
use maths::board::Position;
use maths::formats::csv::{push_names, push_number_list};
use maths::knight::{Cursor, MAX_SEARCHED_SIDE, Obstacle};
use maths::queens::{Reached, Scope, Search};
use requests::MAX_ORDINAL;
use std::io::{self, IsTerminal, Write};
use std::task::Poll;

/// Gives the searches for both pieces one interface.
trait Source {
    const VARIANT: Variant;
    /// The budget that lasts a few hundredths of a second. After each, what was found is passed on.
    const BUDGET: u32;

    /// Searches on, and returns `true` at the next solution or `false` at the end.
    fn advance(&mut self, budget: &mut u32) -> Poll<bool>;
    fn fraction_done(&self) -> f64;
    /// Returns the board with the solution that was found last.
    fn position(&self) -> Position;
    /// Appends that solution as its numbers or squares, between spaces.
    fn push_words(&self, line: &mut String);
}

/// Holds a search, and the board with its blocked squares or holes.
struct OnBoard<S>(S, Position);

impl Source for OnBoard<Search> {
    const VARIANT: Variant = Variant::Queens;
    const BUDGET: u32 = 2_000_000;

    fn advance(&mut self, budget: &mut u32) -> Poll<bool> {
        self.0.advance(budget).map(|reached| reached == Reached::Solution)
    }
    fn fraction_done(&self) -> f64 {
        self.0.fraction_done()
    }
    fn position(&self) -> Position {
        Position { pieces: self.0.placement().squares(self.1.size.rows()).collect(), ..self.1.clone() }
    }
    fn push_words(&self, line: &mut String) {
        push_number_list(line, &self.0.placement());
    }
}

impl Source for OnBoard<Cursor> {
    const VARIANT: Variant = Variant::Knight;
    const BUDGET: u32 = 100_000;

    fn advance(&mut self, budget: &mut u32) -> Poll<bool> {
        self.0.advance(budget)
    }
    fn fraction_done(&self) -> f64 {
        self.0.fraction_done()
    }
    fn position(&self) -> Position {
        self.1.with(&self.0.tour())
    }
    fn push_words(&self, line: &mut String) {
        push_names(line, &self.0.tour());
    }
}

pub fn queens(call: &mut Call) -> Outcome {
    let t = call.t;
    let (givens, is_fundamental) = call.parameters.queens_listing()?;
    let search = Search::new(givens.n(), Scope::of(&givens, is_fundamental));
    list(call, OnBoard(search, givens.position()), &t.givens_title(&givens), |count| match count {
        0 => t.no_solution(&givens),
        _ => t.positions_summary(count, is_fundamental),
    })
}

pub fn tours(call: &mut Call) -> Outcome {
    let t = call.t;
    let spec = call.parameters.tour_spec(MAX_SEARCHED_SIDE)?;
    list(call, OnBoard(Cursor::new(&spec), spec.board()), &t.spec_title(&spec), |count| match count {
        0 => t.no_such_tour(&spec, spec.obstacle().unwrap_or(Obstacle::Exhausted)),
        _ => t.tours_summary(&spec, count),
    })
}

/// Prints all solutions, or the one that `--at` asks for. `summary` words their number.
fn list<S: Source>(call: &mut Call, mut source: S, title: &str, summary: impl Fn(u64) -> String) -> Outcome {
    let at = call.parameters.number("at", 1..=MAX_ORDINAL)?;
    match (call.format, S::VARIANT) {
        (Format::Drawing(Drawing::Svg), _) if at.is_none() => {
            return Err(call.t.svg_needs_one().to_owned().into());
        }
        (Format::Csv(delimiter), Variant::Queens) => write!(call.out, "{}", delimiter.solutions_header())?,
        (Format::Csv(delimiter), Variant::Knight) => write!(call.out, "{}", delimiter.tours_header())?,
        _ => {}
    }
    // A bar would get between the solutions on a terminal.
    let progress = (at.is_some() || !io::stdout().is_terminal()).then(|| Progress::new(call.t, 0.0));
    let (mut count, mut budget, mut words) = (0, S::BUDGET, String::new());
    while Some(count) != at {
        match source.advance(&mut budget) {
            Poll::Ready(false) => break,
            Poll::Ready(true) => {
                count += 1;
                if at.is_none_or(|at| at == count) {
                    print(call, &source, title, count, &mut words)?;
                }
            }
            Poll::Pending => {
                call.out.flush()?;
                progress.iter().for_each(|progress| progress.show(source.fraction_done()));
                budget = S::BUDGET;
            }
        }
    }
    drop(progress);
    match at {
        _ if count == 0 => call.conclude(Status::Negative, &summary(0)),
        None => call.conclude(Status::Success, &summary(count)),
        Some(at) if at > count => call.conclude(Status::Negative, &call.t.no_such_number(&at, &count)),
        Some(_) => Ok(Status::Success),
    }
}

/// Prints the solution that was found last. `words` is only a buffer.
fn print<S: Source>(
    call: &mut Call,
    source: &S,
    title: &str,
    number: u64,
    words: &mut String,
) -> io::Result<()> {
    words.clear();
    source.push_words(words);
    let out = &mut call.out;
    match (call.format, S::VARIANT) {
        (Format::Plain, _) => writeln!(out, "{words}"),
        (Format::Csv(delimiter), _) => write!(out, "{}", delimiter.line(&[&number.to_string(), words])),
        (Format::Json, Variant::Queens) => {
            writeln!(out, r#"{{"position":{number},"columns":[{}]}}"#, words.replace(' ', ","))
        }
        (Format::Json, Variant::Knight) => {
            writeln!(out, r#"{{"position":{number},"squares":["{}"]}}"#, words.replace(' ', r#"",""#))
        }
        (Format::Drawing(drawing), variant) => {
            writeln!(out, "{}", drawing.draw(title, variant, &source.position()))
        }
    }
}

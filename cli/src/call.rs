//! Holds one call of the command: what it asks for, where it prints, and how it ends.

use crate::terminal;
use crate::texts::CommandTexts;
use clap::ArgMatches;
use locale::Lang;
use maths::formats::csv::Delimiter;
use maths::formats::typed::Mistake;
use requests::{Address, Parameters, Refusal};
use std::io::{self, BufWriter, StdoutLock, Write};

/// Names an exit status. Of several, the last one listed here counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    /// The answer is not right, or it is proved that there is no solution.
    Negative = 1,
    Undecided = 2,
}

/// Says why a call ends without a result.
pub enum Failure {
    Refused(Refusal),
    Message(String),
    /// Standard output cannot be written.
    Output(io::Error),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Message(message)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub type Outcome = Result<Status, Failure>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Plain,
    Json,
    Csv(Delimiter),
    Drawing(Drawing),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Drawing {
    Text,
    Svg,
}

pub struct Call<'a> {
    pub t: Lang,
    pub format: Format,
    pub matches: &'a ArgMatches,
    /// The options, as if they stood in an address of the page.
    pub parameters: Parameters,
    pub out: BufWriter<StdoutLock<'static>>,
}

impl<'a> Call<'a> {
    pub fn new(matches: &'a ArgMatches) -> Self {
        let mut address = Address::new("");
        for name in matches.ids().map(clap::Id::as_str) {
            let value = matches.get_raw(name).into_iter().flatten().next();
            address.set(name, value.map(|value| value.to_string_lossy().into()));
        }
        let format = match address.get("format") {
            _ if matches.get_flag("json") => Format::Json,
            Some("text") => Format::Drawing(Drawing::Text),
            Some("svg") => Format::Drawing(Drawing::Svg),
            Some("csv") => Format::Csv(Delimiter::Comma),
            Some("spreadsheet") => Format::Csv(Delimiter::Semicolon),
            _ => Format::Plain,
        };
        let tag = address.get("lang").map(String::from).or_else(sys_locale::get_locale);
        Self {
            t: tag.as_deref().and_then(Lang::from_tag).unwrap_or(Lang::En),
            format,
            matches,
            parameters: Parameters::new(&address),
            out: BufWriter::with_capacity(1 << 16, io::stdout().lock()),
        }
    }

    /// Prints a value as one line of JSON.
    pub fn print_json(&mut self, value: &serde_json::Value) -> io::Result<()> {
        writeln!(self.out, "{}", terminal::escaped_json(&value.to_string()))
    }

    /// Ends the call with a summary, which goes to standard error after all results.
    pub fn conclude(&mut self, status: Status, summary: &str) -> Outcome {
        self.out.flush()?;
        terminal::say(summary);
        Ok(status)
    }

    /// Puts a refusal into the page's words, after the option that it is about.
    pub fn refusal_text(&self, refusal: &Refusal) -> String {
        let text = requests::refusal_text(self.t, refusal);
        match refusal.parameter {
            // Squares mean nothing without a board.
            size if refusal.mistake == Some(Mistake::Empty) && self.parameters.text(size).is_none() => {
                self.t.needs_a_size(&size)
            }
            "n" | "board" => text,
            option => format!("--{option}: {text}"),
        }
    }
}

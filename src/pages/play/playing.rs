//! Plays a game, and runs the searches that judge it after each move.

use super::numbering::Numbering;
use crate::pages::shared::game::reply::Reply;
use crate::run::{Next, PROGRESS_DELAY_MS, Runtime, Work};
use maths::Variant;
use maths::board::{Position, Square};
use maths::game::{Adviser, Hint, History, Judge, Verdict};
use std::rc::Rc;
use std::task::Poll;

/// Names something that the player does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Touch(Square),
    Drag { from: Square, to: Square },
    Block(Square),
    Undo,
    Redo,
    Clear,
    Hint,
    Solve,
}

/// Holds what is known about one position, and the searches that are finding out more.
pub struct Findings {
    judge: Judge,
    numbering: Option<Numbering>,
    adviser: Option<Adviser>,
    /// The Hint or Solve command that waits for the verdict.
    pending_command: Option<Command>,
    pub verdict: Option<Verdict>,
    /// The number of a won queens position in the list of all solutions.
    pub number: Option<u64>,
    pub hint: Option<Hint>,
}

impl Findings {
    fn new(variant: Variant, position: &Position) -> Self {
        Self {
            judge: Judge::new(variant, position),
            numbering: None,
            adviser: None,
            pending_command: None,
            verdict: None,
            number: None,
            hint: None,
        }
    }

    pub fn is_won(&self) -> bool {
        matches!(&self.verdict, Some(Verdict::Winnable { rest, .. }) if rest.is_empty())
    }

    /// Returns the square that the hint points to, if there is one.
    pub fn hinted(&self) -> Option<Square> {
        self.hint?.square()
    }

    /// Returns the number of moves that the adviser has tried while it searches, and otherwise the judge's number.
    pub fn tries(&self) -> u64 {
        self.adviser.as_ref().map_or(self.judge.tries(), Adviser::tries)
    }

    pub fn awaits_number(&self) -> bool {
        self.numbering.is_some()
    }
}

/// Holds a game's moves. As work, it judges the present position, numbers a solution and finds a hint.
pub struct Playing {
    runtime: Runtime,
    pub variant: Variant,
    pub history: History,
    /// Whether the verdict and the other aids are shown before the game ends.
    pub wants_aids: bool,
    pub findings: Findings,
    /// The reply to the latest command, if it needs one.
    pub reply: Option<Reply>,
    busy_since: f64,
}

impl Playing {
    pub fn new(runtime: &Runtime, variant: Variant, position: Position, wants_aids: bool) -> Self {
        let findings = Findings::new(variant, &position);
        Self {
            runtime: runtime.clone(),
            variant,
            history: History::new(position),
            wants_aids,
            findings,
            reply: None,
            busy_since: runtime.clock.now(),
        }
    }

    /// Returns whether the aids are shown: because the player wants them, or because the game has ended.
    pub fn is_aided(&self) -> bool {
        self.wants_aids || self.variant.has_ended(self.history.present())
    }

    /// Returns whether more than a moment has passed since the position changed or the work started.
    pub fn takes_long(&self) -> bool {
        self.runtime.clock.now() - self.busy_since > PROGRESS_DELAY_MS
    }

    pub fn apply(&mut self, command: Command) {
        let before = self.history.present().clone();
        let earlier_reply = self.reply.take();
        match (command, &self.findings.verdict) {
            (Command::Touch(square), _) => self.reply = self.touch(square, earlier_reply),
            (Command::Drag { from, to }, _) => match self.variant.drag(&before, from, to) {
                Some(next) => self.history.play(next),
                None => self.reply = Some(Reply::Rejected(to)),
            },
            (Command::Block(square), _) => self.history.play(self.variant.toggle_block(&before, square)),
            (Command::Undo, _) => self.history.undo(),
            (Command::Redo, _) => self.history.redo(),
            (Command::Clear, _) => self.history.play(match self.variant {
                // The holes are the knight's board, so they go only once the path has.
                Variant::Knight if !before.pieces.is_empty() => before.first(0),
                Variant::Knight | Variant::Queens => Position::new(before.size, Vec::new()),
            }),
            (Command::Hint | Command::Solve, None) => self.findings.pending_command = Some(command),
            (Command::Solve, Some(Verdict::Winnable { rest, .. })) => self.history.play(before.with(rest)),
            (Command::Hint, Some(Verdict::Winnable { rest, .. })) => {
                self.findings.hint = rest.first().copied().map(Hint::Play)
            }
            (Command::Hint | Command::Solve, Some(_)) => {
                self.findings.adviser.get_or_insert_with(|| Adviser::new(self.variant, &before));
            }
        }
        if before != *self.history.present() {
            self.findings = Findings::new(self.variant, self.history.present());
            self.busy_since = self.runtime.clock.now();
        }
    }

    /// Begins to look for the number of a won queens position, unless that is known.
    fn begin_numbering(&mut self) {
        let lacks_number = self.findings.is_won() && self.findings.number.is_none();
        self.findings.numbering = match self.variant {
            Variant::Queens if lacks_number => Numbering::of(&self.runtime, self.history.present()),
            Variant::Queens | Variant::Knight => None,
        };
    }

    /// Plays a click on a square if that is allowed, and returns the reply to it.
    fn touch(&mut self, square: Square, earlier_reply: Option<Reply>) -> Option<Reply> {
        let Some(next) = self.variant.touch(self.history.present(), square) else {
            return Some(Reply::Rejected(square));
        };
        Reply::to_touch(
            &mut self.history,
            square,
            next,
            earlier_reply,
            self.findings.hinted() == Some(square),
        )
    }
}

impl Work for Playing {
    fn on_start(&mut self, _: Rc<dyn Fn()>) {
        self.busy_since = self.runtime.clock.now();
        self.begin_numbering();
    }

    fn slice(&mut self) -> Next {
        if !self.is_aided() {
            return Next::Never;
        }
        let findings = &mut self.findings;
        if findings.verdict.is_none() {
            let Poll::Ready(verdict) = findings.judge.advance() else { return Next::Now };
            findings.verdict = Some(verdict);
            self.begin_numbering();
        } else if let Some(numbering) = &mut findings.numbering {
            let Poll::Ready(number) = numbering.advance() else { return Next::Now };
            findings.number = Some(number);
            findings.numbering = None;
        } else if let Some(pending_command) = findings.pending_command.take() {
            self.apply(pending_command);
        } else if let Some(adviser) = &mut findings.adviser {
            let Poll::Ready(hint) = adviser.advance() else { return Next::Now };
            findings.hint = Some(hint);
            findings.adviser = None;
        } else {
            return Next::Never;
        }
        Next::Now
    }

    fn on_halt(&mut self) {
        let findings = &mut self.findings;
        (findings.numbering, findings.adviser, findings.pending_command) = (None, None, None);
    }
}

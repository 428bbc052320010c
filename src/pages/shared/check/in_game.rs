//! Turns the checker's report into a game, or into a panel beside the games if no game can hold it.

use super::report_view::{ReportView, is_playable, with_verdict};
use super::texts::CheckTexts;
use crate::pages::framework::descriptor::{Checked, Request};
use crate::pages::framework::model::{Model, View};
use crate::pages::shared::addresses::{check_path, game_address, game_path, read_position};
use crate::run::Runtime;
use crate::ui::components::controls::{button, group, link};
use crate::ui::components::panel::{Outcome, PanelContext, Summary};
use checker::{Answer, Judged, Report};
use locale::{Lang, texts};
use maths::Variant;
use maths::board::Position;
use requests::{Address, Parameters};
use std::cell::Cell;
use std::rc::Rc;
use yew::Html;

texts! {
    trait GameCheckTexts;

    put_queens_on(count, open) { en: "Put these {count} queens on {open}", de: "Diese {count} Damen auf {open} stellen" }
    put_path_on(open) { en: "Put this path on {open}", de: "Diesen Weg auf {open} legen" }
    solves_smaller_board(size, open) {
        en: "It solves {size}, not the open board of {open}.",
        de: "Das löst {size}, nicht das offene Brett {open}.",
    }
    board_from_before {
        en: "This board is from before. The new text could not be checked.",
        de: "Dieses Brett ist von vorher. Der neue Text ließ sich nicht prüfen.",
    }
}

/// Makes the request for a game that begins with an answer. The page that shows the form supplies it.
pub type OpenGame = fn(CheckedAnswer) -> Box<dyn Request>;

/// Keeps the empty board that counts as open for the next text.
#[derive(Default)]
pub struct OpenBoard {
    /// The board of the last game. It still counts while a result that is no game is shown.
    board: Option<Position>,
    /// The address of the latest result, for as long as it is shown unchanged.
    result: Option<Address>,
}

impl OpenBoard {
    pub fn board(&self) -> Option<Position> {
        self.board.clone()
    }

    pub fn shows_result(&self) -> bool {
        self.result.is_some()
    }

    /// Brings the board up to date with the current panel.
    pub fn follow(&mut self, variant: Variant, current: Option<&Address>) {
        if self.result.is_some() && self.result.as_ref() == current {
            return;
        }
        let of_game = current.and_then(|address| read_position(variant, &mut Parameters::new(address)).ok());
        let board =
            of_game.map(|position| position.first(0)).or(self.board.take().filter(|_| current.is_some()));
        *self = Self { board, result: None };
    }
}

/// Holds the report on one answer that a game can hold.
pub struct CheckedAnswer {
    pub report: Report,
    pub answer: Answer,
    /// The empty board of the game that was open.
    open_board: Option<Position>,
}

/// Chooses the panel for a report that was made while `before` was open, and notes which board is open now.
pub fn panel_for(
    report: Report,
    open: &mut OpenBoard,
    before: Option<Position>,
    open_game: OpenGame,
) -> Checked {
    let variant = report.variant;
    let panel = match &report.judged {
        Some(Judged::One(answer))
            if is_playable(variant, answer) && answer.breach.is_none() && answer.grade == report.grade =>
        {
            // The holes in one text must not be held against the next. A task from CSPLib is meant to be.
            let kept = before.clone().filter(|board| board.size == answer.position.size);
            open.board = match answer.reading.notation.is_instance() {
                true => Some(answer.position.first(0)),
                false => kept.or(Some(Position::new(answer.position.size, Vec::new()))),
            };
            let (address, answer) = (game_address(variant, &answer.position), answer.clone());
            Checked { address, request: open_game(CheckedAnswer { report, answer, open_board: before }) }
        }
        _ => Checked { address: Address::new(game_path(variant)), request: Box::new(report) },
    };
    open.result = Some(panel.address.clone());
    panel
}

impl CheckedAnswer {
    fn on_open_board(&self) -> Option<Position> {
        self.answer.on_larger_board(self.open_board.as_ref()?)
    }

    /// Adds what only a checked answer has to the summary of its position.
    pub fn summary(&self, t: Lang, of_position: Summary) -> Summary {
        let size = self.answer.position.size;
        let smaller =
            self.on_open_board().map(|open| format!(" {}", t.solves_smaller_board(&size, &open.size)));
        let text = self.report.summary(t, Some(of_position.text)) + &smaller.unwrap_or_default();
        with_verdict(&self.report, Summary { text, ..of_position })
    }

    /// Shows the cause, how the answer was read, and the offers to put it on another board.
    pub fn notes(&self, panel: &PanelContext) -> Html {
        let (t, variant, position) = (panel.lang, self.report.variant, &self.answer.position);
        let on_open_board = self.on_open_board().map(|moved| match variant {
            Variant::Queens => (t.put_queens_on(&moved.pieces.len(), &moved.size), moved),
            Variant::Knight => (t.put_path_on(&moved.size), moved),
        });
        let with_holes = self.report.offer.as_ref().filter(|offer| offer.unvisited_are_holes);
        let with_holes = with_holes.map(|_| {
            (t.they_are_holes().into(), Position { blocked: position.unvisited(), ..position.clone() })
        });
        let offers =
            on_open_board.into_iter().chain(with_holes).map(|(label, position): (String, Position)| {
                group(
                    "row",
                    vec![button(
                        &label,
                        Some(panel.open_callback(move |()| game_address(variant, &position))),
                    )],
                )
            });
        group("stack", offers.chain(ReportView::remarks(panel, &self.report)).collect())
    }
}

/// Draws the link to the page on which the reading can be corrected. The text goes along.
pub fn link_to_check(t: Lang, variant: Variant) -> Html {
    link(t.to_the_reading(), Address::new(check_path(variant)).to_string())
}

/// Returns the summary that stands in place of a verdict on an earlier text.
pub fn outdated_summary(t: Lang) -> Summary {
    Outcome::Unknown.with_text(t.board_from_before())
}

/// Holds the model of a panel with a report that is no game.
struct ReportPanel {
    view: Rc<ReportView>,
    is_outdated: Cell<bool>,
}

impl Request for Report {
    fn open(self: Box<Self>, _: &Runtime) -> Rc<dyn View> {
        Rc::new(ReportPanel { view: ReportView::new(*self), is_outdated: Cell::new(false) })
    }
}

impl Model for ReportPanel {
    fn set_outdated(&self, is_outdated: bool) {
        self.is_outdated.set(is_outdated);
    }
}

impl View for ReportPanel {
    fn view(self: Rc<Self>, panel: &PanelContext) -> Html {
        let t = panel.lang;
        let summary = if self.is_outdated.get() { outdated_summary(t) } else { self.view.summary(t) };
        let report = &self.view.report;
        let offer = || report.offer.as_ref().map(|_| link_to_check(t, report.variant)).unwrap_or_default();
        panel.frame(self.view.title(t), Some(summary), Html::default(), &|| {
            self.view.body(panel, offer(), Html::default())
        })
    }
}

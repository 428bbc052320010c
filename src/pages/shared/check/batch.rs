//! Shows the panel of a batch report, which covers several checked answers. Its board shows one example, such as an
//! answer that is wrong, repeated or missing.

use super::answer_board::AnswerBoard;
use super::remarks::{is_playable, outdated_summary};
use super::texts::CheckTexts;
use crate::pages::framework::descriptor::Request;
use crate::pages::framework::model::{Model, View};
use crate::pages::shared::addresses::game_address;
use crate::run::Runtime;
use crate::ui::components::controls::{figure, group, note, paragraph};
use crate::ui::components::panel::{Body, Outcome, PanelContext, Summary};
use crate::ui::texts::CommonTexts;
use checker::messages::{FindingKind, capitalised};
use checker::{BatchReport, Example, Finding, Grade, LeftOut};
use locale::{Lang, Localize};
use maths::Variant;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use yew::prelude::*;

/// Asks for the panel of a batch report.
pub struct BatchRequest {
    pub variant: Variant,
    pub batch: BatchReport,
    pub left_out: LeftOut,
}

struct BatchPanel {
    request: BatchRequest,
    /// The index of the example that is shown, and its board.
    shown: RefCell<(usize, Rc<AnswerBoard>)>,
    is_outdated: Cell<bool>,
}

impl BatchRequest {
    /// Returns the index of an example together with its board.
    fn board_of(&self, index: usize) -> (usize, Rc<AnswerBoard>) {
        (index, AnswerBoard::new(self.variant, &self.batch.examples[index].answer, index as u8))
    }

    /// Returns the examples of one kind, each with its index.
    fn examples_of(&self, kind: FindingKind) -> impl Iterator<Item = (usize, &Example)> {
        self.batch
            .examples
            .iter()
            .enumerate()
            .filter(move |(_, example)| FindingKind::of(&example.finding) == Some(kind))
    }
}

impl Request for BatchRequest {
    fn open(self: Box<Self>, _: &Runtime) -> Rc<dyn View> {
        let first_wrong = self.examples_of(FindingKind::Wrong).next().map_or(0, |(index, _)| index);
        Rc::new(BatchPanel {
            shown: RefCell::new(self.board_of(first_wrong)),
            request: *self,
            is_outdated: Cell::new(false),
        })
    }
}

impl Model for BatchPanel {
    fn set_outdated(&self, is_outdated: bool) {
        self.is_outdated.set(is_outdated);
    }
}

impl View for BatchPanel {
    fn view(self: Rc<Self>, panel: &PanelContext) -> Html {
        let (t, BatchRequest { variant, batch, .. }) = (panel.lang, &self.request);
        let title =
            batch.size.map_or_else(|| t.answers_title(&batch.answers), |size| t.game_title(*variant, size));
        let summary = if self.is_outdated.get() { outdated_summary(t) } else { summary(t, *variant, batch) };
        panel.frame(title, Some(summary), Html::default(), &|| body(panel, &self))
    }
}

fn summary(t: Lang, variant: Variant, batch: &BatchReport) -> Summary {
    let outcome = match batch.grade() {
        Grade::Right => Outcome::Found,
        Grade::Unfinished => Outcome::Unknown,
        Grade::Wrong => Outcome::None,
    };
    Summary { verdict: Some(batch.grade().name()), ..outcome.with_text(batch.summary(t, variant)) }
}

fn body(panel: &PanelContext, model: &Rc<BatchPanel>) -> Body {
    let (t, BatchRequest { variant, batch, left_out }) = (panel.lang, &model.request);
    let (index, board) = &*model.shown.borrow();
    let example @ Example { finding, answer } = &batch.examples[*index];
    let number = if let Finding::Missing(number) = *finding { Some(number) } else { None };
    let mut stage = board.stage(panel, answer, capitalised(&finding.statement(t)), number);

    let has_findings = FindingKind::of(finding).is_some();
    stage.class.extend(has_findings.then_some("with-findings"));
    if has_findings {
        let lists = FindingKind::ALL.into_iter().map(|kind| finding_buttons(panel, model, kind, *index));
        stage.controls.push(group("findings", lists.collect()));
    }
    let can_be_played = is_playable(*variant, answer) && !answer.position.pieces.is_empty();
    let to_game =
        can_be_played.then(|| panel.link(t.play_with_it(), game_address(*variant, &answer.position)));
    stage.notes = vec![
        html!(<p class="explanation" role="status">{ example.explanation(t, *variant) }</p>),
        group("links", to_game.into_iter().collect()),
        figures(t, batch),
        paragraph("aside", &batch.notes(t, left_out)),
    ];
    Body::Stage(stage)
}

/// Draws a button for each example of one kind, and says how many more findings of that kind there are.
fn finding_buttons(panel: &PanelContext, model: &Rc<BatchPanel>, kind: FindingKind, shown: usize) -> Html {
    let t = panel.lang;
    let show =
        panel.model_callback(model, |model, index| *model.shown.borrow_mut() = model.request.board_of(index));
    let button = |(index, example): (usize, &Example)| {
        html! {
            <button type="button" aria-pressed={if index == shown { "true" } else { "false" }} onclick={show.reform(move |_| index)}>
                { capitalised(&example.finding.subject(t)) }
            </button>
        }
    };
    let buttons: Vec<Html> = model.request.examples_of(kind).map(button).collect();
    if buttons.is_empty() {
        return Html::default();
    }
    let unnamed = kind.count_in(&model.request.batch).unwrap_or(0) - buttons.len() as u64;
    let (_, label) = figure_names(t, kind);
    html! {
        <div role="group" aria-label={label}>
            <span>{ label }</span>
            { for buttons }
            if unnamed > 0 {
                { note(&t.more_findings(&unnamed)) }
            }
        </div>
    }
}

/// Returns the name of a kind's figure in the markup, and its label.
fn figure_names(t: Lang, kind: FindingKind) -> (&'static str, &'static str) {
    match kind {
        FindingKind::Wrong => ("wrong", t.wrong_figure()),
        FindingKind::Unfinished => ("unfinished", t.unfinished_figure()),
        FindingKind::Repeated => ("repeated", t.repeated_figure()),
        FindingKind::Missing => ("missing", t.missing_figure()),
    }
}

fn figures(t: Lang, batch: &BatchReport) -> Html {
    let is_worth_a_figure = |kind: &FindingKind| *kind != FindingKind::Unfinished || batch.unfinished > 0;
    let of_findings = FindingKind::ALL
        .into_iter()
        .filter(is_worth_a_figure)
        .filter_map(|kind| Some((figure_names(t, kind), kind.count_in(batch)?)));
    let all = [(("answers", t.answers_figure()), batch.answers), (("right", t.right_figure()), batch.right)];
    let figures = all
        .into_iter()
        .chain(of_findings)
        .map(|((name, label), value)| figure(label, Some((name, value)), value.localize(t)));
    group("figures", figures.collect())
}

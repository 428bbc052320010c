//! The panel of several checked answers. Its board shows one that is wrong, repeated or missing.

use super::answer_board::AnswerBoard;
use super::answer_texts::AnswerTexts;
use super::answer_texts::left_out_text;
use super::answer_texts::reading_text;
use super::batch_texts::BatchTexts;
use super::batch_texts::batch_text;
use super::batch_texts::finding_text;
use super::batch_texts::subject_of;
use super::batch_texts::{Sort, capitalised};
use super::form_texts::unreadable_text;
use super::is_playable;
use super::remarks::{fault_in_text, progress, sentences, verdict_name};
use crate::pages::descriptor::Request;
use crate::pages::model::{Model, View};
use crate::pages::play::{address, verdict};
use crate::run::Runtime;
use crate::ui::components::controls::{figure, group, note, paragraph};
use crate::ui::components::panel::{Body, Outcome, PanelContext, Summary};
use crate::ui::texts::CommonTexts;
use checker::{BatchReport, Example, Finding, Grade, LeftOut};
use locale::{Lang, Localize};
use maths::Variant;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use yew::prelude::*;

pub struct BatchRequest {
    pub variant: Variant,
    pub batch: BatchReport,
    pub left_out: LeftOut,
}

struct BatchPanel {
    request: BatchRequest,
    /// The index of an exhibit, and its board.
    shown: RefCell<(usize, Rc<AnswerBoard>)>,
    is_outdated: Cell<bool>,
}

impl BatchRequest {
    fn board_of(&self, index: usize) -> (usize, Rc<AnswerBoard>) {
        (index, AnswerBoard::new(self.variant, &self.batch.examples[index].answer, index as u8))
    }

    /// The exhibits of one sort, each with its index.
    fn examples_of(&self, sort: Sort) -> impl Iterator<Item = (usize, &Example)> {
        self.batch
            .examples
            .iter()
            .enumerate()
            .filter(move |(_, example)| Sort::of(&example.finding) == Some(sort))
    }
}

impl Request for BatchRequest {
    fn open(self: Box<Self>, _: &Runtime) -> Rc<dyn View> {
        let first_wrong = self.examples_of(Sort::Wrong).next().map_or(0, |(index, _)| index);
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
        let summary = if self.is_outdated.get() { verdict::outdated(t) } else { summary(t, *variant, batch) };
        panel.frame(title, Some(summary), Html::default(), &|| body(panel, &self))
    }
}

fn summary(t: Lang, variant: Variant, batch: &BatchReport) -> Summary {
    let outcome = match batch.grade() {
        Grade::Right => Outcome::Found,
        Grade::Unfinished => Outcome::Unknown,
        Grade::Wrong => Outcome::None,
    };
    Summary { verdict: Some(verdict_name(batch.grade())), ..outcome.saying(batch_text(t, variant, batch)) }
}

fn body(panel: &PanelContext, model: &Rc<BatchPanel>) -> Body {
    let (t, BatchRequest { variant, batch, left_out }) = (panel.lang, &model.request);
    let (index, board) = &*model.shown.borrow();
    let example @ Example { finding, answer } = &batch.examples[*index];
    let number = if let Finding::Missing(number) = *finding { Some(number) } else { None };
    let mut stage = board.stage(panel, answer, capitalised(&finding_text(t, finding)), number);

    let has_findings = Sort::of(finding).is_some();
    stage.class.extend(has_findings.then_some("with-findings"));
    if has_findings {
        let lists = Sort::ALL.into_iter().map(|sort| finding_buttons(panel, model, sort, *index));
        stage.controls.push(group("findings", lists.collect()));
    }
    let can_be_played = is_playable(*variant, answer) && !answer.position.pieces.is_empty();
    let to_game = can_be_played.then(|| panel.link(t.play_with_it(), address(*variant, &answer.position)));
    let reading = sentences([
        batch.reading.map(|reading| reading_text(t, reading, batch.size)),
        left_out_text(t, left_out),
    ]);
    stage.notes = vec![
        html!(<p class="explanation" role="status">{ explanation(t, *variant, example) }</p>),
        group("links", to_game.into_iter().collect()),
        figures(t, batch),
        paragraph("aside", &reading),
    ];
    Body::Stage(stage)
}

fn explanation(t: Lang, variant: Variant, Example { finding, answer }: &Example) -> String {
    match (finding, answer.fault) {
        (Finding::Wrong(_, Some(misfit)), _) => unreadable_text(t, misfit),
        (_, Some(fault)) => {
            sentences([Some(t.fault(answer.position.size, fault)), fault_in_text(t, variant, answer)])
        }
        (Finding::Unfinished(_), None) => progress(t, variant, answer),
        _ => String::new(),
    }
}

fn finding_buttons(panel: &PanelContext, model: &Rc<BatchPanel>, sort: Sort, shown: usize) -> Html {
    let t = panel.lang;
    let show =
        panel.model_callback(model, |model, index| *model.shown.borrow_mut() = model.request.board_of(index));
    let button = |(index, example): (usize, &Example)| {
        html! {
            <button type="button" aria-pressed={if index == shown { "true" } else { "false" }} onclick={show.reform(move |_| index)}>
                { capitalised(&subject_of(t, &example.finding)) }
            </button>
        }
    };
    let buttons: Vec<Html> = model.request.examples_of(sort).map(button).collect();
    if buttons.is_empty() {
        return Html::default();
    }
    let unnamed = sort.count_in(&model.request.batch).unwrap_or(0) - buttons.len() as u64;
    let (_, label) = sort.names(t);
    html! {
        <div role="group" aria-label={label}>
            <span>{ label }</span>
            { for buttons }
            if unnamed > 0 {
                { note(&t.and_more(&"", &unnamed)) }
            }
        </div>
    }
}

fn figures(t: Lang, batch: &BatchReport) -> Html {
    let is_worth_a_figure = |sort: &Sort| *sort != Sort::Unfinished || batch.unfinished > 0;
    let of_findings = Sort::ALL
        .into_iter()
        .filter(is_worth_a_figure)
        .filter_map(|sort| Some((sort.names(t), sort.count_in(batch)?)));
    let all = [(("answers", t.answers_figure()), batch.answers), (("right", t.right_figure()), batch.right)];
    let figures = all
        .into_iter()
        .chain(of_findings)
        .map(|((name, label), value)| figure(label, Some((name, value)), value.localize(t)));
    group("figures", figures.collect())
}

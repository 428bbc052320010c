//! Draws the paste box and the file field, and has what they take checked. They outlast the panels, and the text
//! outlasts the page, so that no text is lost.

use super::checking::{Checking, Input};
use super::in_game::{self, OpenBoard, OpenGame};
use super::texts::{CheckTexts, checker_error_text};
use crate::jobs::checking::{self, Checks};
use crate::pages::framework::descriptor::Checked;
use crate::pages::shared::intake;
use crate::run::long_job::OwnWorker;
use crate::run::{Run, Runtime, WorkerError};
use crate::ui::components::controls::{button, note, progress_bar, switch};
use crate::ui::components::unchanging::Unchanging;
use checker::{Assumptions, Unreadable};
use gloo_events::EventListener;
use locale::Lang;
use maths::Variant;
use requests::{Address, Parameters};
use std::cell::RefCell;
use std::rc::Rc;
use web_sys::{File, HtmlTextAreaElement};
use yew::prelude::*;

thread_local! {
    /// What the box of each variant held when its page was left. Play and Check share it.
    static LEFT_BEHIND: RefCell<[Contents; 2]> = RefCell::default();
}

/// Holds the text in the box, and the files or the long paste beside it.
type Contents = (String, Option<Rc<[Input]>>);

/// Says what a page checks texts for, and holds its function that makes the panel.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// One text is checked against the open game, and its answer becomes a game.
    Game(OpenGame),
    /// Any number of texts are checked against the task in the page's form.
    Task(fn(Submission) -> Checked),
}

/// Holds what was handed in for a task, and the results.
pub struct Submission {
    pub task_address: Address,
    pub assumed: Assumptions,
    pub inputs: Rc<[Input]>,
    pub checks: Checks,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub path: &'static str,
    pub lang: Lang,
    pub variant: Variant,
    /// The address of the current panel.
    pub current: Option<Address>,
    pub runtime: Runtime,
    pub fields: Unchanging<Callback<(), Option<Address>>>,
    pub on_result: Unchanging<Callback<Checked>>,
    pub on_refusal: Unchanging<Callback<()>>,
    pub purpose: Unchanging<Purpose>,
}

/// Says why a check has no verdict: the text was refused, or the worker failed.
enum Failure {
    Refused(Unreadable),
    Worker(WorkerError),
}

pub struct Form {
    runtime: Runtime,
    started_ahead: Option<OwnWorker<checking::CheckTexts>>,
    check: Option<Run<Checking>>,
    /// The address of the task, the assumptions and the inputs of the latest check.
    latest: Option<(Address, Assumptions, Rc<[Input]>)>,
    failure: Option<Failure>,
    paste_box: NodeRef,
    /// The files, or the long paste, that are checked in place of the box's text.
    beside_box: Option<Rc<[Input]>>,
    /// Is true if the user has said that a number list gives the row of each column.
    lists_rows: bool,
    open_board: OpenBoard,
    listeners: Option<[EventListener; 4]>,
}

pub enum Message {
    /// The user has brought these, or for `None` has pasted into the box.
    Choose(Option<Rc<[Input]>>),
    Submit,
    Edit,
    Clear,
    ListsRows(bool),
    Change,
}

fn choose_files(purpose: Purpose, files: Vec<File>) -> Message {
    let most = if matches!(purpose, Purpose::Game(_)) { 1 } else { usize::MAX };
    Message::Choose(Some(files.into_iter().take(most).map(Input::File).collect()))
}

impl Form {
    fn paste_box(&self) -> Option<HtmlTextAreaElement> {
        self.paste_box.cast()
    }

    /// Returns what a text is held against: the open game, or the task as its form shows it. Returns `None` if that
    /// form is refused.
    fn assumptions(
        &self,
        Props { path, variant, fields, purpose, .. }: &Props,
    ) -> Option<(Address, Assumptions)> {
        let plain = Assumptions::new(*variant);
        Some(match purpose.0 {
            Purpose::Game(_) => (
                Address::new(path),
                Assumptions { open_board: self.open_board.board(), lists_rows: self.lists_rows, ..plain },
            ),
            Purpose::Task(_) => {
                let address = fields.0.emit(())?;
                let task = Parameters::new(&address).task(*variant).ok()?;
                (address, Assumptions { task, ..plain })
            }
        })
    }

    fn check(&mut self, props: &Props) {
        let in_box = || {
            [Input::Text(self.paste_box().map(|paste_box| paste_box.value()).unwrap_or_default().into())]
                .into()
        };
        let inputs = self.beside_box.clone().unwrap_or_else(in_box);
        self.latest = self.assumptions(props).map(|(address, assumed)| (address, assumed, inputs));
        if self.latest.is_none() {
            props.on_refusal.0.emit(());
        }
        self.check_latest();
    }

    /// Cancels any check that is under way, and begins the latest.
    fn check_latest(&mut self) {
        (self.check, self.failure) = (None, None);
        if let Some((_, assumed, inputs)) = &self.latest {
            self.check = Some(Checking::start(
                &self.runtime,
                inputs.clone(),
                assumed.clone(),
                self.started_ahead.take(),
            ));
        }
    }

    /// Passes a finished check's result, or its failure, on to the app.
    fn take_result(&mut self, props: &Props) {
        let Some(result) = self.check.as_ref().and_then(Checking::take_result) else { return };
        self.check = None;
        let Some((task_address, assumed, inputs)) = self.latest.clone() else { return };
        self.failure = match &result {
            Ok(Checks::One(review)) => review.result.as_ref().err().cloned().map(Failure::Refused),
            Ok(Checks::Class(_)) => None,
            Err(error) => Some(Failure::Worker(*error)),
        };
        let panel = match (props.purpose.0, result) {
            (Purpose::Task(open), Ok(checks)) => {
                Some(open(Submission { task_address, assumed, inputs, checks }))
            }
            (Purpose::Game(open_game), Ok(Checks::One(review))) => review.result.ok().map(|report| {
                in_game::panel_for(report, &mut self.open_board, assumed.open_board, open_game)
            }),
            _ => None,
        };
        match panel {
            Some(panel) => props.on_result.0.emit(panel),
            None => props.on_refusal.0.emit(()),
        }
    }

    fn view_outcome(&self, &Props { lang: t, variant, ref purpose, .. }: &Props) -> Html {
        let (outcome, message, way_on) = match (&self.failure, purpose.0) {
            (Some(Failure::Refused(unreadable)), Purpose::Game(_)) => {
                ("refused", unreadable.message(t), Some(in_game::link_to_check(t, variant)))
            }
            (Some(Failure::Worker(error)), _) => ("failed", checker_error_text(t, *error).into(), None),
            // A task's panel shows the refusal, together with the text.
            _ => {
                let fraction = self.check.as_ref().and_then(Checking::progress_to_show);
                return fraction.map(|fraction| progress_bar(t, Some(fraction))).unwrap_or_default();
            }
        };
        html!(<><p id="check-refusal" class="refusal" role="alert" data-outcome={outcome}>{ message }</p>{ for way_on }</>)
    }

    fn view_beside_box(&self, t: Lang) -> Html {
        match self.beside_box.as_deref() {
            None => Html::default(),
            Some([Input::Text(text)]) => note(&t.long_paste(&(text.len() / 1000))),
            Some([file]) => note(&file.name()),
            Some(files) => note(&t.file_count(&files.len())),
        }
    }
}

impl Component for Form {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let (props, on_change) = (ctx.props(), ctx.link().callback(|()| Message::Change));
        let runtime = props.runtime.reporting_to(Rc::new(move || on_change.emit(())));
        let left_behind = LEFT_BEHIND.with_borrow(|all| all[props.variant as usize].1.clone());
        let mut open_board = OpenBoard::default();
        open_board.follow(props.variant, props.current.as_ref());
        Self {
            started_ahead: Some(OwnWorker::spawn(&runtime)),
            runtime,
            check: None,
            latest: None,
            failure: None,
            paste_box: NodeRef::default(),
            beside_box: left_behind
                .filter(|inputs| inputs.len() == 1 || matches!(props.purpose.0, Purpose::Task(_))),
            lists_rows: false,
            open_board,
            listeners: None,
        }
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &Props) -> bool {
        self.open_board.follow(ctx.props().variant, ctx.props().current.as_ref());
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Choose(inputs) => {
                self.beside_box = inputs;
                self.check(ctx.props());
            }
            Message::Submit => self.check(ctx.props()),
            Message::Edit => return self.beside_box.take().is_some(),
            Message::Clear => {
                (self.beside_box, self.check, self.latest, self.failure) = (None, None, None, None);
                if let Some(paste_box) = self.paste_box() {
                    paste_box.set_value("");
                    let _ = paste_box.focus();
                }
            }
            Message::ListsRows(lists_rows) => {
                self.lists_rows = lists_rows;
                // A game that has gone on since the check is the user's, and stays.
                if let Some((_, assumed, _)) = self.latest.as_mut().filter(|_| self.open_board.shows_result())
                {
                    assumed.lists_rows = lists_rows;
                    self.check_latest();
                }
            }
            Message::Change => self.take_result(ctx.props()),
        }
        true
    }

    fn rendered(&mut self, ctx: &Context<Self>, is_first: bool) {
        let Some(paste_box) = self.paste_box().filter(|_| is_first) else { return };
        if paste_box.value().is_empty() {
            LEFT_BEHIND.with_borrow(|all| paste_box.set_value(&all[ctx.props().variant as usize].0));
        }
        let on_long_paste =
            ctx.link().callback(|text: String| Message::Choose(Some([Input::Text(text.into())].into())));
        let purpose = ctx.props().purpose.0;
        let on_files = ctx.link().callback(move |files| choose_files(purpose, files));
        self.listeners = Some(intake::listen(&paste_box, on_long_paste, on_files));
    }

    fn destroy(&mut self, ctx: &Context<Self>) {
        if let Some(paste_box) = self.paste_box() {
            LEFT_BEHIND.with_borrow_mut(|all| {
                all[ctx.props().variant as usize] = (paste_box.value(), self.beside_box.take())
            });
        }
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (&Props { lang: t, variant, purpose: Unchanging(purpose), .. }, link) = (ctx.props(), ctx.link());
        let onsubmit = link.callback(|event: SubmitEvent| {
            event.prevent_default();
            Message::Submit
        });
        let oninput = link
            .callback(|event| if intake::is_paste(&event) { Message::Choose(None) } else { Message::Edit });
        let onchange =
            link.batch_callback(move |event| Some(choose_files(purpose, intake::take_files(event)?)));
        let is_game = matches!(purpose, Purpose::Game(_));
        let is_refused = matches!(self.failure, Some(Failure::Refused(_)));
        let is_file_refused = is_refused && matches!(self.beside_box.as_deref(), Some([Input::File(_)]));
        let is_text_refused = is_refused && !is_file_refused;
        let described_by =
            |is_refused: bool| if is_refused && is_game { "check-refusal" } else { "check-help" };
        let (has_list_switch, notations) = match variant {
            Variant::Queens => (is_game, t.queens_notations()),
            Variant::Knight => (false, t.knight_notations()),
        };
        html! {
            <form class="check stack" {onsubmit} aria-busy={self.check.is_some().then_some("true")}>
                if is_game {
                    <h2>{ t.load_heading() }</h2>
                }
                <label class="field">{ if is_game { t.paste_here() } else { t.paste_output() } }
                    <textarea ref={&self.paste_box} name="position" rows="6" wrap="off" autocapitalize="none"
                        spellcheck="false" {oninput} aria-invalid={is_text_refused.then_some("true")}
                        aria-describedby={described_by(is_text_refused)} />
                </label>
                <div class="row">
                    <button type="submit" class="primary">{ t.check() }</button>
                    <label class="file">{ if is_game { t.open_file() } else { t.open_files() } }
                        <input type="file" multiple={!is_game} {onchange} aria-invalid={is_file_refused.then_some("true")}
                            aria-describedby={described_by(is_file_refused)} />
                    </label>
                    { button(t.clear_box(), Some(link.callback(|()| Message::Clear))) }
                    { self.view_beside_box(t) }
                </div>
                { self.view_outcome(ctx.props()) }
                if has_list_switch {
                    { switch(t.lists_rows(), self.lists_rows, link.callback(Message::ListsRows)) }
                }
                <p id="check-help" class="note">{ notations }{ " " }{ if is_game { "" } else { t.drop_a_class() } }</p>
            </form>
        }
    }
}

//! The paste box and the file field. They outlast the panels, so that no text is lost.

use super::checking::{Checking, Failure};
use crate::platform::files;
use crate::run::Runtime;
use crate::ui::parts::controls::{note, progress_bar, switch};
use crate::ui::parts::unchanging::Unchanging;
use crate::ui::texts::Lang;
use gloo_events::EventListener;
use maths::board::Size;
use maths::formats::answer::{Answer, Assumptions, MAX_BYTES, Problem};
use maths::game::Puzzle;
use std::rc::Rc;
use web_sys::{File, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lang: Lang,
    pub puzzle: Puzzle,
    /// Of the game in progress.
    pub size: Size,
    pub runtime: Runtime,
    pub on_answer: Unchanging<Callback<Answer>>,
}

pub struct Check {
    checking: Checking,
    paste_box: NodeRef,
    /// Without one, the paste box is read.
    file: Option<File>,
    opening_file: Option<EventListener>,
    lists_rows: bool,
}

pub enum Message {
    Choose(Option<File>),
    ListsRows(bool),
    Text(Result<String, Problem>),
    Change,
}

/// Phones paste as if many characters were typed at once.
fn is_paste(event: &InputEvent) -> bool {
    let kind = event.input_type();
    kind.starts_with("insertFrom") || kind == "insertText" && event.data().is_some_and(|text| text.len() > 4)
}

fn take_file(event: Event) -> Option<File> {
    let field: HtmlInputElement = event.target_unchecked_into();
    let file = field.files()?.get(0);
    // Or choosing the same file again, now mended, would go unnoticed.
    field.set_value("");
    file
}

impl Check {
    fn fetch_text(&mut self, done: Callback<Result<String, Problem>>) {
        // An earlier check must not answer while the file is being opened.
        self.checking.cancel();
        self.opening_file = None;
        match &self.file {
            Some(file) if file.size() > MAX_BYTES as f64 => done.emit(Err(Problem::TooLarge)),
            Some(file) => {
                self.opening_file =
                    files::read_text(file, move |text| done.emit(text.ok_or(Problem::FileNotOpened)));
            }
            None => {
                let text = self.paste_box.cast::<HtmlTextAreaElement>().map(|paste_box| paste_box.value());
                done.emit(Ok(text.unwrap_or_default()));
            }
        }
    }

    fn view_outcome(&self, t: Lang) -> Html {
        let (outcome, message) = match (&self.checking.failure, self.checking.progress_to_show()) {
            (Some(Failure::Refused(unreadable)), _) => ("refused", t.unreadable(unreadable)),
            (Some(Failure::Worker(error)), _) => ("failed", t.reader_error(*error).into()),
            (None, Some(fraction)) => return progress_bar(t, Some(fraction)),
            (None, None) => return Html::default(),
        };
        html!(<p id="check-refusal" class="refusal" role="alert" data-outcome={outcome}>{ message }</p>)
    }
}

impl Component for Check {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let on_change = ctx.link().callback(|()| Message::Change);
        let checking = Checking::new(ctx.props().runtime.reporting_to(Rc::new(move || on_change.emit(()))));
        Self { checking, paste_box: NodeRef::default(), file: None, opening_file: None, lists_rows: false }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let &Props { puzzle, size, ref on_answer, .. } = ctx.props();
        match message {
            Message::Choose(file) => {
                self.file = file;
                self.fetch_text(ctx.link().callback(Message::Text));
            }
            Message::ListsRows(lists_rows) => {
                self.lists_rows = lists_rows;
                self.fetch_text(ctx.link().callback(Message::Text));
            }
            Message::Text(text) => {
                self.checking.begin(text, Assumptions { puzzle, size, lists_rows: self.lists_rows })
            }
            Message::Change => {
                if let Some(answer) = self.checking.after_change() {
                    on_answer.0.emit(answer);
                }
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let t = ctx.props().lang;
        let link = ctx.link();
        let onsubmit = link.callback(|event: SubmitEvent| {
            event.prevent_default();
            Message::Choose(None)
        });
        let oninput = link.batch_callback(|event| is_paste(&event).then_some(Message::Choose(None)));
        let onchange = link.callback(|event| Message::Choose(take_file(event)));
        let is_refused = matches!(self.checking.failure, Some(Failure::Refused(_)));
        let is_text_refused = is_refused && self.file.is_none();
        let is_file_refused = is_refused && self.file.is_some();
        let described_by = |is_refused: bool| if is_refused { "check-refusal" } else { "check-help" };
        let (list_switch, notations) = match ctx.props().puzzle {
            Puzzle::Queens => (
                switch(t.lists_rows(), self.lists_rows, link.callback(Message::ListsRows)),
                t.queens_notations(),
            ),
            Puzzle::Knight => (Html::default(), t.knight_notations()),
        };
        html! {
            <form class="check stack" {onsubmit}>
                <h2>{ t.check_heading() }</h2>
                <label class="field">{ t.paste_here() }
                    <textarea ref={&self.paste_box} name="position" rows="6" wrap="off" autocapitalize="none"
                        spellcheck="false" {oninput} aria-invalid={is_text_refused.then_some("true")}
                        aria-describedby={described_by(is_text_refused)} />
                </label>
                <div class="row">
                    <button type="submit" class="primary">{ t.check() }</button>
                    <label class="file">{ t.open_file() }
                        <input type="file" {onchange} aria-invalid={is_file_refused.then_some("true")}
                            aria-describedby={described_by(is_file_refused)} />
                    </label>
                    { self.file.as_ref().map(|file| note(&file.name())).unwrap_or_default() }
                </div>
                { self.view_outcome(t) }
                { list_switch }
                <p id="check-help" class="note">{ notations }</p>
            </form>
        }
    }
}

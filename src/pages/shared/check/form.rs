//! Draws the paste box and the file field. They outlast the panels, and the text outlasts the page, so that no text is lost.

use super::checking::{Checking, Failure};
use super::panels::{OpenGame, panel_for};
use super::texts::{CheckTexts, checker_error_text};
use crate::pages::framework::descriptor::Checked;
use crate::pages::shared::addresses::read_position;
use crate::platform::files;
use crate::request::{Address, Parameters};
use crate::run::Runtime;
use crate::ui::components::controls::{note, progress_bar, switch};
use crate::ui::components::unchanging::Unchanging;
use checker::{Assumptions, MAX_BYTES, Reason};
use gloo_events::{EventListener, EventListenerOptions};
use locale::Lang;
use maths::Variant;
use maths::board::Position;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, File, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

/// The longest paste that goes into the box. A text box takes seconds and gigabytes to lay out megabytes.
const MOST_BYTES_IN_THE_BOX: usize = 50_000;

thread_local! {
    /// The text that the box of each variant held when its page was left.
    static LEFT_IN_THE_BOX: RefCell<[String; 2]> = RefCell::default();
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lang: Lang,
    pub variant: Variant,
    /// The address of the current panel.
    pub current: Option<Address>,
    pub runtime: Runtime,
    pub on_result: Unchanging<Callback<Checked>>,
    pub on_refusal: Unchanging<Callback<()>>,
    pub open_game: Unchanging<OpenGame>,
}

/// Says where the text to check is.
pub enum Input {
    PasteBox,
    LongPaste(String),
    File(File),
}

pub struct Form {
    checking: Checking,
    paste_box: NodeRef,
    input: Input,
    opening_file: Option<EventListener>,
    /// Is true if the user has said that a number list gives the row of each column.
    lists_rows: bool,
    /// The empty board of the last game. It still counts as open while a result that is no game is shown.
    open_board: Option<Position>,
    /// The assumptions of the latest check.
    assumed: Assumptions,
    /// The address of the latest check's result.
    result_address: Option<Address>,
    paste_listeners: Vec<EventListener>,
}

pub enum Message {
    Choose(Input),
    Submit,
    Edit,
    ListsRows(bool),
    Text(Result<String, Reason>),
    Change,
}

/// Tells whether an input event is a paste or a drop. Phones paste as if many characters were typed at once.
fn is_paste(event: &InputEvent) -> bool {
    let kind = event.input_type();
    kind.starts_with("insertFrom") || kind == "insertText" && event.data().is_some_and(|text| text.len() > 4)
}

/// Returns the text that a `paste` event brings, or a `beforeinput` event of a drop or a phone's keyboard.
fn text_to_insert(event: &Event) -> Option<String> {
    match event.dyn_ref::<ClipboardEvent>() {
        Some(paste) => paste.clipboard_data()?.get_data("text/plain").ok(),
        None => event.dyn_ref::<InputEvent>()?.data(),
    }
}

/// Returns the board of the game at this address, with its blocked squares and without its pieces.
fn empty_board_of(variant: Variant, address: &Address) -> Option<Position> {
    Some(read_position(variant, &mut Parameters::new(address)).ok()?.first(0))
}

/// Returns the file that the user has chosen, and clears the field.
fn take_file(event: Event) -> Option<File> {
    let field: HtmlInputElement = event.target_unchecked_into();
    let file = field.files()?.get(0);
    // Otherwise, choosing the same file again after mending it would go unnoticed.
    field.set_value("");
    file
}

impl Form {
    /// Fetches the text from its input, and has it checked once it is there.
    fn check(&mut self, ctx: &Context<Self>, open_board: Option<Position>) {
        self.assumed = Assumptions { variant: ctx.props().variant, open_board, lists_rows: self.lists_rows };
        self.result_address = None;
        // An earlier check must not answer while the file is being opened.
        self.checking.cancel();
        self.opening_file = None;
        let done = ctx.link().callback(Message::Text);
        match &self.input {
            Input::File(file) if file.size() > MAX_BYTES as f64 => done.emit(Err(Reason::TooLarge)),
            Input::File(file) => {
                self.opening_file =
                    files::read_text(file, move |text| done.emit(text.ok_or(Reason::FileNotOpened)));
            }
            Input::LongPaste(text) if text.len() > MAX_BYTES => done.emit(Err(Reason::TooLarge)),
            Input::LongPaste(text) => done.emit(Ok(text.clone())),
            Input::PasteBox => {
                let text = self.paste_box.cast::<HtmlTextAreaElement>().map(|paste_box| paste_box.value());
                done.emit(Ok(text.unwrap_or_default()));
            }
        }
    }

    /// Brings `open_board` up to date with the current panel.
    fn follow_open_board(&mut self, Props { variant, current, .. }: &Props) {
        let behind_result = self.open_board.take().filter(|_| current.is_some());
        self.open_board =
            current.as_ref().and_then(|address| empty_board_of(*variant, address)).or(behind_result);
    }

    /// Passes a finished check's result, or its failure, on to the app.
    fn take_outcome(&mut self, props: &Props) {
        if let Some(report) = self.checking.after_change() {
            let panel = panel_for(self.assumed.clone(), report, props.open_game.0);
            self.result_address = Some(panel.address.clone());
            props.on_result.0.emit(panel);
        } else if self.checking.failure.is_some() {
            props.on_refusal.0.emit(());
        }
    }

    fn view_outcome(&self, t: Lang) -> Html {
        let (outcome, message) = match (&self.checking.failure, self.checking.progress_to_show()) {
            (Some(Failure::Refused(unreadable)), _) => ("refused", unreadable.message(t)),
            (Some(Failure::Worker(error)), _) => ("failed", checker_error_text(t, *error).into()),
            (None, Some(fraction)) => return progress_bar(t, Some(fraction)),
            (None, None) => return Html::default(),
        };
        html!(<p id="check-refusal" class="refusal" role="alert" data-outcome={outcome}>{ message }</p>)
    }

    fn view_input(&self, t: Lang) -> Html {
        match &self.input {
            Input::PasteBox => Html::default(),
            Input::LongPaste(text) => note(&t.long_paste(&(text.len() / 1000))),
            Input::File(file) => note(&file.name()),
        }
    }
}

impl Component for Form {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let on_change = ctx.link().callback(|()| Message::Change);
        let mut form = Self {
            checking: Checking::new(ctx.props().runtime.reporting_to(Rc::new(move || on_change.emit(())))),
            paste_box: NodeRef::default(),
            input: Input::PasteBox,
            opening_file: None,
            lists_rows: false,
            open_board: None,
            assumed: Assumptions { variant: ctx.props().variant, open_board: None, lists_rows: false },
            result_address: None,
            paste_listeners: Vec::new(),
        };
        form.follow_open_board(ctx.props());
        form
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &Props) -> bool {
        self.follow_open_board(ctx.props());
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Choose(input) => {
                self.input = input;
                self.check(ctx, self.open_board.clone());
            }
            Message::Submit => {
                if let Input::File(_) = self.input {
                    self.input = Input::PasteBox;
                }
                self.check(ctx, self.open_board.clone());
            }
            Message::Edit if matches!(self.input, Input::LongPaste(_)) => self.input = Input::PasteBox,
            Message::Edit => return false,
            Message::ListsRows(lists_rows) => {
                self.lists_rows = lists_rows;
                // A game that has gone on since the check is the user's, and stays.
                if self.result_address.is_some() && self.result_address == ctx.props().current {
                    self.check(ctx, self.assumed.open_board.clone());
                }
            }
            Message::Text(text) => {
                self.checking.begin(text, self.assumed.clone());
                self.take_outcome(ctx.props());
            }
            Message::Change => self.take_outcome(ctx.props()),
        }
        true
    }

    fn rendered(&mut self, ctx: &Context<Self>, is_first: bool) {
        let Some(paste_box) = self.paste_box.cast::<HtmlTextAreaElement>().filter(|_| is_first) else {
            return;
        };
        LEFT_IN_THE_BOX.with_borrow(|texts| paste_box.set_value(&texts[ctx.props().variant as usize]));
        for kind in ["paste", "beforeinput"] {
            let on_long_paste = ctx.link().callback(|text| Message::Choose(Input::LongPaste(text)));
            let keep_long_text_out = move |event: &Event| {
                if let Some(text) = text_to_insert(event).filter(|text| text.len() > MOST_BYTES_IN_THE_BOX) {
                    event.prevent_default();
                    on_long_paste.emit(text);
                }
            };
            let options = EventListenerOptions::enable_prevent_default();
            self.paste_listeners.push(EventListener::new_with_options(
                &paste_box,
                kind,
                options,
                keep_long_text_out,
            ));
        }
    }

    fn destroy(&mut self, ctx: &Context<Self>) {
        if let Some(paste_box) = self.paste_box.cast::<HtmlTextAreaElement>() {
            LEFT_IN_THE_BOX.with_borrow_mut(|texts| texts[ctx.props().variant as usize] = paste_box.value());
        }
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let t = ctx.props().lang;
        let link = ctx.link();
        let onsubmit = link.callback(|event: SubmitEvent| {
            event.prevent_default();
            Message::Submit
        });
        let oninput =
            link.callback(
                |event| if is_paste(&event) { Message::Choose(Input::PasteBox) } else { Message::Edit },
            );
        let onchange = link.batch_callback(|event| Some(Message::Choose(Input::File(take_file(event)?))));
        let is_refused = matches!(self.checking.failure, Some(Failure::Refused(_)));
        let is_file_refused = is_refused && matches!(self.input, Input::File(_));
        let is_text_refused = is_refused && !is_file_refused;
        let described_by = |is_refused: bool| if is_refused { "check-refusal" } else { "check-help" };
        let (list_switch, notations) = match ctx.props().variant {
            Variant::Queens => (
                switch(t.lists_rows(), self.lists_rows, link.callback(Message::ListsRows)),
                t.queens_notations(),
            ),
            Variant::Knight => (Html::default(), t.knight_notations()),
        };
        html! {
            <form class="check stack" {onsubmit} aria-busy={self.checking.is_under_way().then_some("true")}>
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
                    { self.view_input(t) }
                </div>
                { self.view_outcome(t) }
                { list_switch }
                <p id="check-help" class="note">{ notations }</p>
            </form>
        }
    }
}

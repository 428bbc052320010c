//! The paste box and the file field. They outlast the panels, so that no text is lost.

use super::checking::Checking;
use crate::platform::{files, reveal};
use crate::run::Runtime;
use crate::run::long_job::OwnWorker;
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

#[derive(Clone, Default)]
struct Choice {
    /// Without one, the paste box is read.
    file: Option<File>,
    lists_rows: bool,
}

/// Phones paste as if many characters were typed at once.
fn is_paste(event: &InputEvent) -> bool {
    let kind = event.input_type();
    kind.starts_with("insertFrom") || kind == "insertText" && event.data().is_some_and(|text| text.len() > 4)
}

fn read(file: &File, done: Callback<Result<String, Problem>>) -> Option<EventListener> {
    if file.size() > MAX_BYTES as f64 {
        done.emit(Err(Problem::TooLarge));
        return None;
    }
    files::read_text(file, move |text| done.emit(text.ok_or(Problem::FileNotOpened)))
}

#[function_component]
pub fn Check(props: &Props) -> Html {
    let &Props { lang: t, puzzle, size, .. } = props;
    let checking = use_mut_ref(Checking::default);
    let choice = use_state(Choice::default);
    let paste_box = use_node_ref();
    let opening_file = use_mut_ref(|| None);
    let redraw = use_force_update();
    let reader = use_mut_ref(|| None);
    {
        let reader = reader.clone();
        use_effect_with(props.runtime.clone(), move |runtime| {
            *reader.borrow_mut() = Some(OwnWorker::spawn(runtime))
        });
    }
    {
        let (checking, on_answer) = (checking.clone(), props.on_answer.0.clone());
        use_effect(move || {
            if let Some(answer) = checking.borrow_mut().take_answer() {
                on_answer.emit(answer);
                reveal(".panels");
            }
        });
    }
    let check = {
        let (checking, set_choice, paste_box) = (checking.clone(), choice.setter(), paste_box.clone());
        let on_change = redraw.clone();
        let runtime = props.runtime.reporting_to(Rc::new(move || on_change.force_update()));
        Callback::from(move |choice: Choice| {
            let assumed = Assumptions { puzzle, size, lists_rows: choice.lists_rows };
            let (checking, runtime, redraw) = (checking.clone(), runtime.clone(), redraw.clone());
            let reader = reader.clone();
            // An earlier check must not answer while the file is being opened.
            checking.take();
            let begin = Callback::from(move |text| {
                checking.replace(Checking::begin(&runtime, text, assumed, reader.take()));
                redraw.force_update();
            });
            *opening_file.borrow_mut() = choice.file.as_ref().and_then(|file| read(file, begin.clone()));
            if let Some(paste_box) = paste_box.cast::<HtmlTextAreaElement>().filter(|_| choice.file.is_none())
            {
                begin.emit(Ok(paste_box.value()));
            }
            set_choice.set(choice);
        })
    };
    let (lists_rows, file) = (choice.lists_rows, choice.file.clone());
    let check_text = check.reform(move |()| Choice { file: None, lists_rows });
    let onsubmit = check_text.reform(|event: SubmitEvent| event.prevent_default());
    let oninput = move |event| {
        if is_paste(&event) {
            check_text.emit(())
        }
    };
    let onchange = check.reform(move |event: Event| {
        let field: HtmlInputElement = event.target_unchecked_into();
        let file = field.files().and_then(|files| files.get(0));
        // Or choosing the same file again, now mended, would go unnoticed.
        field.set_value("");
        Choice { file, lists_rows }
    });
    let trouble = checking.borrow().trouble(t);
    let progress = checking.borrow().progress_to_show();
    let about = |is_its_turn: bool| match matches!(trouble, Some(("refused", _))) && is_its_turn {
        true => (Some("true"), "check-refusal"),
        false => (None, "check-help"),
    };
    let (text_field, file_field) = (about(file.is_none()), about(file.is_some()));
    let (has_list_switch, notations) = match puzzle {
        Puzzle::Queens => (true, t.queens_notations()),
        Puzzle::Knight => (false, t.knight_notations()),
    };
    html! {
        <form class="check stack" {onsubmit}>
            <h2>{ t.check_heading() }</h2>
            <label class="field">{ t.paste_here() }
                <textarea ref={paste_box} name="position" rows="6" wrap="off" autocapitalize="none" spellcheck="false" {oninput}
                    aria-invalid={text_field.0} aria-describedby={text_field.1} />
            </label>
            <div class="row">
                <button type="submit" class="primary">{ t.check() }</button>
                <label class="file">{ t.open_file() }
                    <input type="file" {onchange} aria-invalid={file_field.0} aria-describedby={file_field.1} />
                </label>
                { file.as_ref().map_or_else(Html::default, |file| note(&file.name())) }
            </div>
            if let Some((outcome, message)) = trouble {
                <p id="check-refusal" class="refusal" role="alert" data-outcome={outcome}>{ message }</p>
            } else if progress.is_some() {
                { progress_bar(t, progress) }
            }
            if has_list_switch {
                { switch(t.lists_rows(), lists_rows, check.reform(move |lists_rows| Choice { file: file.clone(), lists_rows })) }
            }
            <p id="check-help" class="note">{ notations }</p>
        </form>
    }
}

//! The paste box and the file field. They outlast the panels, so that no text is lost.

use crate::platform::{files, reveal};
use crate::request::{Address, Request, play};
use crate::run::checking::Checking;
use crate::ui::parts::controls::{note, progress_bar, switch};
use crate::ui::parts::use_run::use_run;
use crate::ui::texts::Lang;
use gloo_events::EventListener;
use maths::board::Size;
use maths::formats::answer::{Assumptions, MAX_BYTES, Problem};
use maths::game::Puzzle;
use web_sys::{File, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lang: Lang,
    pub puzzle: Puzzle,
    /// Of the game in progress.
    pub size: Size,
    pub on_result: Callback<(Address, Request)>,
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
    let (run, choice, paste_box, reading) =
        (use_run(Checking::default), use_state(Choice::default), use_node_ref(), use_mut_ref(|| None));
    {
        let (run, on_result) = (run.clone(), props.on_result.clone());
        use_effect(move || {
            let answer = run.shared.borrow_mut().answer.take();
            if let Some(answer) = answer {
                on_result.emit(play::of_answer(puzzle, answer));
                reveal(".panels");
            }
        });
    }
    let check = {
        let (run, set_choice, paste_box) = (run.clone(), choice.setter(), paste_box.clone());
        Callback::from(move |choice: Choice| {
            let assumed = Assumptions { puzzle, size, lists_rows: choice.lists_rows };
            let begin = run.on(move |checking, text| checking.begin(text, assumed));
            *reading.borrow_mut() = choice.file.as_ref().and_then(|file| read(file, begin.clone()));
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
    let trouble = run.work().trouble.as_ref().map(|trouble| t.unreadable(trouble));
    let about = |is_its_turn: bool| match trouble.is_some() && is_its_turn {
        true => (Some("true"), "check-refusal"),
        false => (None, "check-help"),
    };
    let (text_field, file_field) = (about(file.is_none()), about(file.is_some()));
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
            if let Some(trouble) = &trouble {
                <p id="check-refusal" class="refusal" role="alert" data-outcome="refused">{ trouble }</p>
            } else if run.is_running() {
                { progress_bar(t, run.work().fraction_done()) }
            }
            if puzzle == Puzzle::Queens {
                { switch(t.lists_rows(), lists_rows, check.reform(move |lists_rows| Choice { file: file.clone(), lists_rows })) }
            }
            <p id="check-help" class="note">{ if puzzle == Puzzle::Queens { t.queens_notations() } else { t.knight_notations() } }</p>
        </form>
    }
}

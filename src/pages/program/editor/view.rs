//! Draws the editor with its line numbers, its fields and its buttons.

use super::{Editor, Message, Problem, Props, keys, log_help, size_parameter};
use crate::pages::program::following::Failure;
use crate::pages::program::texts::{ProgramTexts, failure_text};
use crate::pages::shared::intake;
use crate::platform::python;
use crate::ui::components::controls::{button, note, paragraph};
use crate::ui::components::keys::keys_note;
use crate::ui::texts::CommonTexts;
use follower::limits::{LONGEST_PROGRAM, MOST_MEGABYTES, MOST_SECONDS};
use locale::{Bytes, Lang};
use requests::refusal_text;
use std::cell::Cell;
use web_sys::Element;
use yew::prelude::*;

thread_local! {
    /// Is true just after Escape, when Tab leaves the editor instead of indenting.
    static IS_LEAVING: Cell<bool> = const { Cell::new(false) };
}

impl Problem {
    fn message(&self, t: Lang) -> String {
        match self {
            Self::Parameter(refusal) => refusal_text(t, refusal),
            Self::Empty => t.nothing_to_run().into(),
            Self::OtherLanguage => t.not_python().into(),
            Self::ProgramTooLong => t.program_too_long(&LONGEST_PROGRAM),
            Self::LogTooLong => t.log_too_long(&Bytes(checker::MAX_BYTES as f64)),
            Self::NotOpened => t.not_opened().into(),
            Self::NoText => t.file_is_no_text().into(),
            Self::NoPython(failure) => failure_text(t, Failure::Python(*failure)),
        }
    }
}

impl Editor {
    /// Says what a run costs, or why Python cannot run here.
    fn view_python(&self, t: Lang) -> Html {
        let limits = t.python_limits(&MOST_SECONDS, &MOST_MEGABYTES);
        match self.python {
            Ok(0) | Err(python::Failure::NotLoaded) => note(&limits),
            Ok(bytes) => note(&format!("{} {limits}", t.python_download(&Bytes(bytes as f64)))),
            Err(failure) => paragraph("aside", &failure_text(t, Failure::Python(failure))),
        }
    }

    fn view_text_field(&self, ctx: &Context<Self>) -> Html {
        let (t, run) = (ctx.props().lang, ctx.link().callback(|()| Message::Run));
        let onkeydown = move |event: KeyboardEvent| {
            let is_leaving = event.key() != "Shift" && IS_LEAVING.replace(event.key() == "Escape");
            if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) {
                run.emit(());
            } else if !is_leaving {
                keys::indent(&event);
            }
        };
        let onscroll = |event: Event| {
            let field: Element = event.target_unchecked_into();
            field.previous_element_sibling().inspect(|numbers| numbers.set_scroll_top(field.scroll_top()));
        };
        let lines = self.drafts.present.text.split('\n').count();
        let numbers: String = (1..=lines).map(|number| number.to_string() + "\n").collect();
        html! {
            <div class="field source">
                <label for="program-text">{ t.program_or_log() }</label>
                <div>
                    <pre aria-hidden="true">{ numbers }</pre>
                    <textarea id="program-text" ref={&self.text_field} name="program" wrap="off" autocapitalize="none"
                        autocomplete="off" autocorrect="off" spellcheck="false" {onkeydown} {onscroll}
                        oninput={ctx.link().callback(|_| Message::Edit)} />
                </div>
            </div>
        }
    }

    pub(super) fn view_form(&self, ctx: &Context<Self>) -> Html {
        let (&Props { lang: t, variant, .. }, link) = (ctx.props(), ctx.link());
        let onsubmit = link.callback(|event: SubmitEvent| {
            event.prevent_default();
            Message::Run
        });
        let onchange = link.batch_callback(|event| intake::take_files(event)?.pop().map(Message::ChooseFile));
        let lacks_python = self.python.is_err_and(|failure| failure != python::Failure::NotLoaded);
        html! {
            <form class="program-editor" {onsubmit}>
                { self.view_text_field(ctx) }
                <div class="stack">
                    <div class="row">
                        <button type="submit" class="primary">{ t.run() }</button>
                        <label class="file">{ t.open_a_file() }<input type="file" {onchange} /></label>
                        if self.drafts.has_earlier() {
                            { button(t.earlier_text(), Some(link.callback(|()| Message::BringBack))) }
                        }
                    </div>
                    if let Some(problem) = &self.problem {
                        <p class="refusal" role="alert" data-outcome="refused">{ problem.message(t) }</p>
                    }
                    if !self.is_saved {
                        <p class="refusal" role="alert">{ t.draft_not_saved() }</p>
                    }
                    <div class="run-with">
                        <label class="field">{ t.input() }
                            <textarea ref={&self.answers_field} name="input" rows="2" placeholder={t.input_hint()}
                                autocapitalize="none" spellcheck="false" oninput={link.callback(|_| Message::Edit)} />
                        </label>
                        <label class="field">{ t.board_size() }
                            <input ref={&self.size_field} name={size_parameter(variant)} type="text" autocomplete="off"
                                placeholder={t.size_hint()} />
                        </label>
                    </div>
                    { self.view_python(t) }
                    { keys_note(t.editor_keys()) }
                    { log_help::view(t, lacks_python || matches!(self.problem, Some(Problem::OtherLanguage))) }
                </div>
            </form>
        }
    }
}

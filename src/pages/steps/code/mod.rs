//! Shows the method as pseudocode or as a real program, with the line of the present step highlighted.

mod listing;
mod program;

use super::action::Action;
use super::lesson::Language;
use super::model::Steps;
use super::scenes::Scene;
use super::texts::StepsTexts;
use crate::ui::components::controls::{group, note, switch, toggles};
use crate::ui::components::panel::PanelContext;
use crate::ui::components::unchanging::Unchanging;
use listing::ListingLine;
use locale::Lang;
use program::{Program, ProgramView};
use std::rc::Rc;
use yew::prelude::*;

/// Draws the buttons that choose the language, if there are programs for this search.
pub fn languages(t: Lang, model: &Rc<Steps>) -> Html {
    if !model.config.has_programs() {
        return Html::default();
    }
    let choose = model.lesson_callback(|lesson, index: usize| lesson.language = Language::ALL[index]);
    toggles(
        "code-languages",
        t.programming_language(),
        &Language::LABELS,
        model.lesson().language as usize,
        &choose,
    )
}

pub fn view(panel: &PanelContext, model: &Rc<Steps>, scene: &Scene) -> Html {
    let lesson = model.lesson();
    let action = Action::of(model.playback.work().timeline.now().search());
    let Some(program) = Program::new(model.config, lesson) else {
        let pseudocode = lines(Language::Pseudocode, &listing::read(scene.pseudocode, &mut [], ""), action);
        if !model.config.has_programs() {
            return group("stack tight", vec![pseudocode, note(panel.lang.code_from_position())]);
        }
        return group("code-and-moves", vec![pseudocode, scene.beside_code.clone()]);
    };
    let stack_switch = model.config.is_plain_backtracking().then(|| {
        let set = model.lesson_callback(|lesson, wants_stack| lesson.wants_stack = wants_stack);
        switch(panel.lang.explicit_stack(), lesson.wants_stack, set)
    });
    html! {
        <ProgramView lang={panel.lang} {program} {action} options={stack_switch.unwrap_or_default()}
            panel={Unchanging(panel.clone())} />
    }
}

/// Draws a listing, and highlights the lines that carry out `action`.
fn lines(language: Language, listing: &[ListingLine], action: Action) -> Html {
    let line = |line: &ListingLine| {
        // The indentation is a column of its own, so that a line that wraps stays behind it.
        let (indentation, code) = line.text.split_at(line.text.len() - line.text.trim_start().len());
        html!(<li aria-current={line.carries_out(action.name()).then_some("step")}><span>{ indentation }</span><span>{ code }</span></li>)
    };
    // A program scrolls, so the keys must reach it.
    let tabindex = (language != Language::Pseudocode).then_some("0");
    html!(<ol class="code" aria-label={language.label()} {tabindex}>{ for listing.iter().map(line) }</ol>)
}

//! Shows the lesson beside the board: the code, the tree or the comparison.

use super::code::{self, Language};
use super::model::Steps;
use super::scenes::Scene;
use super::texts::StepsTexts;
use super::{comparison, tree};
use crate::request::Address;
use crate::ui::components::controls::{group, toggles};
use crate::ui::components::panel::PanelContext;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pane {
    Code,
    Tree,
    Comparison,
}

const PANES: [Pane; 3] = [Pane::Code, Pane::Tree, Pane::Comparison];

/// Holds the user's choice of what stands beside the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Lesson {
    pub pane: Pane,
    pub language: Language,
    /// Whether the backtracking program uses an explicit stack in place of recursion.
    pub wants_stack: bool,
}

impl Lesson {
    pub fn write_address(self, address: &mut Address) {
        address.set_flag("tree", self.pane == Pane::Tree);
        address.set_flag("compare", self.pane == Pane::Comparison);
        address.set("code", (self.language != Language::Pseudocode).then(|| self.language.name().into()));
        address.set_flag("stack", self.wants_stack);
    }
}

/// Returns a callback that changes the lesson. That leaves the board as it is, so the callback changes the model
/// directly, and nothing scrolls.
pub fn lesson_callback<T: 'static>(model: &Rc<Steps>, change: fn(&mut Lesson, T)) -> Callback<T> {
    let model = model.clone();
    Callback::from(move |input| {
        let mut lesson = model.lesson();
        change(&mut lesson, input);
        model.set_lesson(lesson);
    })
}

pub fn view(panel: &PanelContext, model: &Rc<Steps>, scene: &Scene) -> Html {
    let t = panel.lang;
    let pane = model.lesson().pane;
    let choose = lesson_callback(model, |lesson, index: usize| lesson.pane = PANES[index]);
    let labels = [t.code(), t.search_tree(), t.compare()];
    let tabs = toggles("panes", t.beside_the_board(), &labels, pane as usize, &choose);
    let (options, content) = match pane {
        Pane::Code => (code::languages(t, model), code::view(panel, model, scene)),
        Pane::Tree => (Html::default(), tree::view(panel, model)),
        Pane::Comparison => {
            (Html::default(), comparison::view(panel, model.config, &model.comparison.work()))
        }
    };
    group("stack tight", vec![group("lesson-bar", vec![tabs, options]), content])
}

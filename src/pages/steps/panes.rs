//! Shows the lesson beside the board: the code, the tree or the comparison.

use super::code;
use super::lesson::Pane;
use super::model::Steps;
use super::scenes::Scene;
use super::texts::StepsTexts;
use super::{comparison, tree};
use crate::ui::components::controls::{group, toggles};
use crate::ui::components::panel::PanelContext;
use std::rc::Rc;
use yew::prelude::*;

const PANES: [Pane; 3] = [Pane::Code, Pane::Tree, Pane::Comparison];

/// Draws the tabs of the panes, and the chosen pane.
pub fn view(panel: &PanelContext, model: &Rc<Steps>, scene: &Scene) -> Html {
    let t = panel.lang;
    let pane = model.lesson().pane;
    let choose = model.lesson_callback(|lesson, index: usize| lesson.pane = PANES[index]);
    let labels = [t.code(), t.search_tree(), t.compare()];
    let tabs = toggles("panes", t.beside_the_board(), &labels, pane as usize, &choose);
    let (options, content) = match pane {
        Pane::Code => (code::languages(t, model), code::view(panel, model, scene)),
        Pane::Tree => (Html::default(), tree::view(panel, model)),
        Pane::Comparison => {
            (Html::default(), comparison::view(panel, model.config, &model.comparison.work()))
        }
    };
    group("lesson stack tight", vec![group("lesson-bar", vec![tabs, options]), content])
}

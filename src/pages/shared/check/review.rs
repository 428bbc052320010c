//! Shows the panel of one checked answer that no game can hold.

use super::answer_board::AnswerBoard;
use super::remarks::{answer_notes, answer_summary, outdated_summary};
use super::texts::CheckTexts;
use crate::pages::framework::descriptor::Request;
use crate::pages::framework::model::{Model, View};
use crate::pages::shared::game::verdict;
use crate::run::Runtime;
use crate::ui::components::panel::{Body, Outcome, PanelContext, Stage, Summary};
use checker::Grade;
use checker::messages::CheckedAnswer;
use locale::{Lang, Localize};
use maths::Variant;
use maths::board::Size;
use maths::game::Verdict;
use std::cell::Cell;
use std::rc::Rc;
use yew::Html;

/// Holds the model of such a panel.
struct Review {
    checked: CheckedAnswer,
    board: Rc<AnswerBoard>,
    is_outdated: Cell<bool>,
}

impl Request for CheckedAnswer {
    fn open(self: Box<Self>, _: &Runtime) -> Rc<dyn View> {
        let board = AnswerBoard::new(self.variant, &self.answer, 0);
        Rc::new(Review { checked: *self, board, is_outdated: Cell::new(false) })
    }
}

impl Model for Review {
    fn set_outdated(&self, is_outdated: bool) {
        self.is_outdated.set(is_outdated);
    }
}

impl View for Review {
    fn view(self: Rc<Self>, panel: &PanelContext) -> Html {
        let (t, CheckedAnswer { variant, answer, .. }) = (panel.lang, &self.checked);
        let size = answer.position.size;
        let summary = if self.is_outdated.get() { outdated_summary(t) } else { summary(t, &self.checked) };
        let body = || {
            Body::Stage(Stage {
                notes: vec![answer_notes(panel, &self.checked)],
                ..self.board.stage(panel, answer, size.localize(t), None)
            })
        };
        panel.frame(t.game_title(*variant, size), Some(summary), Html::default(), &body)
    }
}

fn summary(t: Lang, checked: &CheckedAnswer) -> Summary {
    let CheckedAnswer { variant, answer, .. } = checked;
    let verdict = match (answer.fault, answer.grade) {
        (Some(fault), _) => Verdict::Faulty(fault),
        (None, Grade::Right) => {
            let ways = match variant {
                Variant::Queens => Some(1),
                Variant::Knight => None,
            };
            Verdict::Winnable { rest: Vec::new(), ways }
        }
        (None, _) => {
            let largest = Size::square(variant.max_side());
            return answer_summary(t, checked, Outcome::Unknown.with_text(t.too_large_to_finish(&largest)));
        }
    };
    answer_summary(t, checked, verdict::summary(t, *variant, &answer.position, &verdict, None))
}

//! Defines the Check pages, which hold a program's output, or those of a whole class, against a task.

mod class;
mod model;
mod reading;
mod task;
mod texts;
mod view;

use crate::pages::framework::descriptor::{
    About, Below, Checked, Door, Field, FieldKind, Layout, Page, Request,
};
use crate::pages::framework::lazy::lazy_chunk;
use crate::pages::framework::model::View;
use crate::pages::shared::addresses::check_path;
use crate::pages::shared::check::{self, Purpose, Submission};
use crate::pages::shared::givens;
use crate::pages::shared::tour_spec::{self, Editor};
use crate::run::Runtime;
use checker::Task;
use locale::Lang;
use maths::Variant;
use requests::{Parameters, Refusal, WANT, WANTS};
use std::rc::Rc;
use texts::CheckPageTexts;
use yew::Html;

lazy_chunk! {
    name: check;

    fn open(request: TaskRequest) -> Rc<dyn View> {
        Rc::new(task::TaskPanel::new(request))
    }

    fn check_form(variant: Variant, below: Below) -> Html {
        let panel_for = |submission: Submission| Checked { address: submission.task_address.clone(), request: Box::new(submission) };
        check::form(check_path(variant), variant, below, Purpose::Task(panel_for))
    }
}

const WANTED: Field = Field {
    name: WANT,
    label: Lang::wanted,
    kind: FieldKind::Choice {
        values: &["", WANTS[0], WANTS[1], WANTS[2]],
        labels: &[Lang::want_anything, Lang::want_one, Lang::want_all, Lang::want_count],
        default_index: 0,
    },
};

pub static QUEENS_PAGE: Page = Page {
    path: check_path(Variant::Queens),
    variant: Variant::Queens,
    door: Door::Check,
    chunk: Some(&CHUNK),
    about: |t| {
        about(
            t,
            vec![
                (t.all_for(&t.n_queens(8)), "n=8&want=all"),
                (t.with_two_given().into(), "n=8&queens=b4,d5&want=one"),
            ],
        )
    },
    on_first_tap: None,
    fields: &[Field::n(""), givens::QUEEN_LIST, givens::BLOCKED_LIST, WANTED],
    kept: &[],
    carried: givens::CARRIED,
    redirect: None,
    request: |parameters| request(Variant::Queens, parameters),
    layout: Layout::Inbox,
    below: Some(|below| check_form(Variant::Queens, below)),
};

pub static KNIGHT_PAGE: Page = Page {
    path: check_path(Variant::Knight),
    variant: Variant::Knight,
    door: Door::Check,
    chunk: Some(&CHUNK),
    about: |t| {
        about(
            t,
            vec![
                (t.one_from_the_middle().into(), "board=5x5&start=c3&want=one"),
                (t.one_closed().into(), "board=6x6&closed=1&want=one"),
            ],
        )
    },
    on_first_tap: None,
    fields: &[
        Field::board(""),
        tour_spec::ANY_START,
        tour_spec::END,
        tour_spec::HOLE_LIST,
        WANTED,
        tour_spec::CLOSED,
    ],
    kept: &[],
    carried: tour_spec::CARRIED,
    redirect: None,
    request: |parameters| request(Variant::Knight, parameters),
    layout: Layout::Inbox,
    below: Some(|below| check_form(Variant::Knight, below)),
};

fn about(t: Lang, examples: Vec<(String, &'static str)>) -> About {
    About {
        tab: t.check_tab(),
        heading: t.check_heading(),
        task: t.check_task(),
        invitation: t.set_as_task(),
        examples,
    }
}

/// Asks for the panel that shows a task, before anything is handed in.
struct TaskRequest {
    variant: Variant,
    task: Task,
    /// The editor for the knight's ends and holes, if the task has a board.
    editor: Option<Editor>,
}

fn request(variant: Variant, parameters: &mut Parameters) -> Result<Box<dyn Request>, Refusal> {
    let task = parameters.task(variant)?;
    let editor = match (variant, &task.board) {
        (Variant::Knight, Some(board)) => Some(Editor::read(parameters, task.spec_on(board))?),
        (Variant::Knight, None) | (Variant::Queens, _) => None,
    };
    Ok(Box::new(TaskRequest { variant, task, editor }))
}

impl Request for TaskRequest {
    fn open(self: Box<Self>, _: &Runtime) -> Rc<dyn View> {
        open(*self)
    }
}

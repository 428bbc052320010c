use crate::ui::parts::board::BoardProps;
use maths::timeline::Trace;
use yew::Html;

/// What a puzzle shows of one step.
pub struct Scene {
    pub board: BoardProps,
    pub sentence: String,
    pub code: Vec<CodeLine>,
    pub beside_code: Html,
}

pub struct CodeLine {
    pub text: &'static str,
    /// Whether this step carries it out.
    pub is_current: bool,
}

/// Where a search first gets stuck.
pub fn at_first_dead_end<T: Trace>(mut search: T) -> T {
    while !search.status().is_dead_end && !search.status().is_over {
        search.step();
    }
    search
}

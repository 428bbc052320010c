use crate::ui::parts::board::BoardProps;
use yew::Html;

/// What a puzzle shows of one step.
pub struct Scene {
    pub board: BoardProps,
    pub sentence: String,
    pub advice: Html,
    pub code: Vec<CodeLine>,
    pub beside_code: Html,
}

pub struct CodeLine {
    pub text: &'static str,
    /// Whether this step carries it out.
    pub is_current: bool,
}

//! How a panel's work has ended, in words and for other programs.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Found,
    /// Proved.
    None,
    Stopped,
    /// No search was tried, or it gave up.
    Unknown,
    Failed,
}

pub struct Summary {
    pub outcome: Outcome,
    /// In decimal digits.
    pub count: Option<String>,
    /// Of a checked answer: `right`, `unfinished` or `wrong`.
    pub verdict: Option<&'static str>,
    pub text: String,
}

impl Outcome {
    pub fn saying(self, text: impl Into<String>) -> Summary {
        Summary { outcome: self, count: None, verdict: None, text: text.into() }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Found => "found",
            Self::None => "none",
            Self::Stopped => "stopped",
            Self::Unknown => "unknown",
            Self::Failed => "failed",
        }
    }
}

impl Summary {
    pub fn counting(self, count: impl ToString) -> Self {
        Self { count: Some(count.to_string()), ..self }
    }
}

//! What the pages share: parts in Yew, and texts in both languages.

pub mod parts;
pub mod texts;

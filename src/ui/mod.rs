//! Holds what the pages share: Yew components, and texts in both languages.

pub mod components;
pub mod texts;

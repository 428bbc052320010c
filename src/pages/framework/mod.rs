//! Defines what a page is to the app: its descriptor, the model of its panels, and its lazily loaded code.

pub mod descriptor;
pub mod lazy;
pub mod model;

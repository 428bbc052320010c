//! Everything that is seen, in Yew.

mod app;
mod form;
mod frame;
mod pages;
mod parts;
mod startup;
mod texts;

pub use startup::start;

//! Holds the app round the pages: its state, and the shell that shows it in the browser.

mod clicks;
mod focus;
mod form;
mod introduction;
mod navigation;
mod panel_list;
mod sample;
mod scrolling;
mod shell;
mod startup;
mod state;

pub use startup::start;

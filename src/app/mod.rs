//! The app round the pages: its state, and the shell that shows it in the browser.

mod form;
mod frame;
mod shell;
mod startup;
mod state;

pub use startup::start;

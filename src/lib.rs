//! The web app. Imports run downwards only: `app`, `pages`, `ui`, `run`, `request`, `platform`.

mod app;
mod jobs;
mod pages;
mod platform;
mod request;
mod run;
#[cfg(test)]
mod testing;
mod ui;

// The entry points of the programs in `bin/`; no interface for anyone else.
#[doc(hidden)]
pub use {
    app::start as start_app,
    jobs::checking::serve as start_reader,
    jobs::knight::serve as start_knight,
    jobs::queens::serve as start_worker,
    pages::count::install as install_count,
    pages::part::Part,
    pages::play::{install as install_play, puzzle::install as install_puzzle},
    pages::steps::install as install_steps,
    pages::tour::install as install_tour,
};

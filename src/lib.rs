//! The web app. Imports run downwards only: `ui`, `run`, `request`, `platform`.

mod platform;
mod request;
mod run;
mod ui;

// The entry points of the programs in `bin/`; no interface for anyone else.
#[doc(hidden)]
pub use run::pool::start_worker;
#[doc(hidden)]
pub use ui::start as start_app;

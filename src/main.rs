//! The page. Imports run downwards only: `app`, `pages`, `ui`, and then the library in `lib.rs`.

mod app;
mod pages;
mod ui;

#[cfg(test)]
use queens_and_knights::testing;
use queens_and_knights::{jobs, platform, run};

fn main() {
    app::start();
}

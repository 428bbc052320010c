//! The build moves all that only a split point below can reach into a module of its own.

use queens_and_knights::{Part, start_app};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

#[wasm_split(count, fallible)]
fn load_count() -> Result<(), SplitLoaderError> {
    queens_and_knights::install_count();
    Ok(())
}

#[wasm_split(steps, fallible)]
fn load_steps() -> Result<(), SplitLoaderError> {
    queens_and_knights::install_steps();
    Ok(())
}

#[wasm_split(play, fallible)]
fn load_play() -> Result<(), SplitLoaderError> {
    queens_and_knights::install_play();
    Ok(())
}

#[wasm_split(variant, fallible)]
fn load_puzzle() -> Result<(), SplitLoaderError> {
    queens_and_knights::install_puzzle();
    Ok(())
}

#[wasm_split(tour, fallible)]
fn load_tour() -> Result<(), SplitLoaderError> {
    queens_and_knights::install_tour();
    Ok(())
}

fn main() {
    start_app(|part| {
        Box::pin(async move {
            // A failure shows in that the part is still missing.
            let _ = match part {
                Part::Count => load_count().await,
                Part::Steps => load_steps().await,
                Part::Play => load_play().await,
                Part::Puzzle => load_puzzle().await,
                Part::Tour => load_tour().await,
            };
        })
    });
}

//! Gathers all tests in one program, so that the crate is linked once.

mod building;
mod counters;
mod counting;
mod listing;
mod playing;
mod positions;
mod puzzles;
mod specs;
mod stepping;
mod tours;
mod typed;

use std::task::Poll;

/// Advances a search until it is ready.
fn finish<T>(mut advance: impl FnMut() -> Poll<T>) -> T {
    loop {
        if let Poll::Ready(result) = advance() {
            return result;
        }
    }
}

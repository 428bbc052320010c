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

/// Hashes a sequence that is too long to spell out, in the manner of FNV-1a.
fn fingerprint(numbers: impl IntoIterator<Item = u64>) -> u64 {
    numbers
        .into_iter()
        .fold(0xcbf2_9ce4_8422_2325, |hash, number| (hash ^ number).wrapping_mul(0x0100_0000_01b3))
}

//! One test program, so that the crate is linked once.

mod answers;
mod building;
mod counters;
mod counting;
mod listing;
mod oracle;
mod playing;
mod stepping;
mod tours;
mod typed;

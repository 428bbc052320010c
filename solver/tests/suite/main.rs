//! One test program, so that the solver is linked once.

mod answers;
mod building;
mod counters;
mod counting;
mod library;
mod listing;
mod oracle;
mod playing;
mod stepping;
mod tours;
mod typed;

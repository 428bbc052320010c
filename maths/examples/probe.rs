//! Lets the benchmarks and tests call the solver in WebAssembly, without the page.

#[cfg(target_arch = "wasm32")]
#[path = "../tests/suite/counters.rs"]
mod counters;
use maths::board::{Size, Square};
use maths::knight::{Ending, Tour};
use std::hint::black_box;

/// Walks a whole tour, and returns the sum of all columns and rows.
#[unsafe(no_mangle)]
pub extern "C" fn walk_tour(side: u32) -> u64 {
    let (size, mut sum) = (Size::square(side.into()), 0);
    let tour = Tour::build(size, Square::default(), Ending::Closed).expect("the side is even");
    // Hidden from the optimiser, each square is really produced.
    tour.walk(0..size.area(), |square| sum += black_box(square.column) + black_box(square.row));
    sum
}

/// Traps if the vector counter or a method fails its suite.
#[cfg(target_arch = "wasm32")]
#[unsafe(no_mangle)]
pub extern "C" fn check_counting(largest_n: usize) -> usize {
    counters::check(&mut maths::queens::count::VectorCounter::default());
    counters::check_methods(&mut maths::queens::count::Engines::default(), largest_n);
    largest_n
}

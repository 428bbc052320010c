//! The worker that counts queens for the pool.

fn main() {
    queens_and_knights::jobs::queens::serve();
}

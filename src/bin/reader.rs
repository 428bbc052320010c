//! The worker that checks an answer.

fn main() {
    queens_and_knights::jobs::checking::serve();
}

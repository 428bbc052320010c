//! The worker that counts and searches the knight's tours.

fn main() {
    queens_and_knights::jobs::knight::serve();
}

fn main() {
    queens_and_knights::start_knight();
}

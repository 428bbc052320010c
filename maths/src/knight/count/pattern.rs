//! Encodes how many moves each square ahead of the sweep has so far.

/// Holds two bits for each of the next squares, which say whether it has 0, 1 or 2 moves. A square's *place* is its
/// distance from the sweep. Place 0 is highest, so a step keeps sorted patterns nearly in their order.
///
/// An open tour is counted as a cycle through a dummy vertex. That has the lowest two bits: one for its move to the
/// tour's first square, and one for its move to the last.
pub type Pattern = u64;

/// The dummy vertex's place, which comes after those of the board's squares.
pub const DUMMY: u32 = 31;
/// The bit for the dummy vertex's move to the tour's first square.
pub const BEGUN: Pattern = 0b01;
/// The bit for the dummy vertex's move to the tour's last square.
pub const FINISHED: Pattern = 0b10;
const BOARD_SQUARES: Pattern = !(BEGUN | FINISHED);
const LOW_BITS: Pattern = 0x5555_5555_5555_5555;

/// Returns the pattern in which only the square at this place has moves.
pub fn moves_at(place: u32, moves: u64) -> Pattern {
    moves << (2 * (DUMMY - place))
}

fn places_before(place: u32) -> Pattern {
    !(Pattern::MAX >> (2 * place))
}

/// Returns the pattern in which each of the first `count` squares has both its moves.
pub fn all_full(count: u32) -> Pattern {
    (LOW_BITS << 1) & places_before(count)
}

/// Returns a bit for each square that has one move, and so is the loose end of a piece of the tour.
fn loose_end_bits(pattern: Pattern) -> u64 {
    (pattern ^ (pattern & FINISHED) >> 1) & LOW_BITS
}

/// Counts the loose ends of a pattern.
pub fn loose_ends(pattern: Pattern) -> u8 {
    loose_end_bits(pattern).count_ones() as u8
}

/// Counts the loose ends at the places before this one.
pub fn loose_ends_before(pattern: Pattern, place: u32) -> u8 {
    loose_ends(pattern & places_before(place))
}

pub fn is_loose_end(pattern: Pattern, place: u32) -> bool {
    loose_end_bits(pattern) & moves_at(place, 1) != 0
}

/// Returns the pattern as it is once the sweep has moved on by one square.
pub fn without_first_square(pattern: Pattern) -> Pattern {
    (pattern & BOARD_SQUARES) << 2 | pattern & !BOARD_SQUARES
}

/// Returns the pattern with each square's moves at the place that `images` has for it.
pub fn reflected(pattern: Pattern, images: &[u32]) -> Pattern {
    let moves_of = |place: u32| pattern >> (2 * (DUMMY - place)) & 0b11;
    let moved = (0..).zip(images).map(|(place, &image)| moves_at(image, moves_of(place)));
    moved.sum::<Pattern>() | pattern & !BOARD_SQUARES
}

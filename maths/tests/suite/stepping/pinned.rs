//! Pins the steps that no recursive program is compared with, since links name a step by its number.

use super::{KNIGHT_METHODS, at_end};
use crate::fingerprint;
use maths::board::{Position, Size, Square};
use maths::knight::{self, Holes, MoveOrder};
use maths::queens::Givens;
use maths::queens::steps::{Lookahead, MAX_SEED, Permutations, Repair, RowSearch};
use maths::stepping::Trace;

/// Returns the number of steps of a whole search, and a hash of the counters and the pieces after each.
fn run<T: Trace>(mut search: T, pieces: fn(&T) -> Vec<Square>) -> (u64, u64) {
    let mut numbers = Vec::new();
    while !search.status().is_over {
        search.step();
        let status = search.status();
        numbers.extend([status.tried, status.off_board, status.placed, status.taken_back, status.solutions]);
        numbers.extend(pieces(&search).iter().flat_map(|square| [square.column, square.row]));
    }
    (search.status().steps, fingerprint(numbers))
}

/// Returns a chessboard with a queen on d5, and with a1 and f7 blocked.
fn position() -> Givens {
    let (pieces, blocked) = (vec![Square::new(3, 4)], vec![Square::new(0, 0), Square::new(5, 6)]);
    Givens::of(&Position { size: Size::square(8), pieces, blocked })
}

#[test]
fn a_seed_keeps_its_repair() {
    let solution = at_end(Repair::new(Givens::none(8), 5)).queens();
    assert_eq!(
        solution.iter().map(Square::to_string).collect::<Vec<_>>().join(" "),
        "c8 e7 h6 d5 a4 g3 b2 f1"
    );
    // Three queens use up every board, and give up.
    let starts = [(Givens::none(3), 1), (Givens::none(6), 0), (Givens::none(16), MAX_SEED), (position(), 5)];
    assert_eq!(
        starts.map(|(givens, seed)| run(Repair::new(givens, seed), Repair::queens)),
        [
            (4020, 11831847507391163301),
            (421, 6392022954723994135),
            (93, 8604804583494143554),
            (27, 4779963438280125614)
        ]
    );
}

#[test]
fn the_queens_keep_their_steps_from_a_position() {
    let lookaheads = [Lookahead::None, Lookahead::ForwardChecking, Lookahead::FewestFirst];
    let runs = lookaheads.map(|lookahead| run(RowSearch::new(position(), lookahead), RowSearch::queens));
    assert_eq!(runs, [(2050, 487039963965882069), (378, 16116323003532385135), (268, 8425832666335989629)]);
    assert_eq!(run(Permutations::new(position()), Permutations::queens), (5041, 6031025000544622830));
}

#[test]
fn the_knight_keeps_its_steps_on_a_board_with_holes() {
    let size = Size::square(5);
    let runs = KNIGHT_METHODS.map(|method| {
        let holes = Holes::new(size, &[Square::new(2, 2)]);
        run(
            knight::Steps::new(size, holes, Square::new(0, 0), method, MoveOrder::TEXTBOOK),
            knight::Steps::path,
        )
    });
    assert_eq!(runs, [(91210, 12453137382719925739), (98, 12496977864157465643), (23, 14685938531998703080)]);
}

#[test]
fn the_knight_keeps_its_counters_through_all_tours_of_a_board_with_holes() {
    let size = Size::square(5);
    let counters = KNIGHT_METHODS.map(|method| {
        let holes = Holes::new(size, &[Square::new(2, 2)]);
        let search = knight::Steps::new(size, holes, Square::new(0, 0), method, MoveOrder::TEXTBOOK);
        let search = at_end(search.through_all_tours());
        let status = search.status();
        (status.steps, status.placed, status.solutions)
    });
    assert_eq!(counters, [(638_898, 71_002, 16), (2262, 286, 16), (142_004, 71_002, 16)]);
}

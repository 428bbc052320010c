//! Tests listing, counting and stepping from a position.

use crate::listing::{complete_listing, fetch, list};
use maths::board::{Position, Size, Square};
use maths::queens::count::{Engines, Plan};
use maths::queens::steps::{Lookahead, Permutations, Repair, RowSearch};
use maths::queens::{Givens, Scope, queen_pos};
use maths::stepping::Trace;
use std::ops::RangeInclusive;

fn places(squares: &[Square]) -> Vec<(u64, u64)> {
    squares.iter().map(|square| (square.column, square.row)).collect()
}

/// Returns random positions. Most leave up to eleven rows open. Some are full, and some break a rule.
pub fn seeded(seed: u64, count: usize, sides: RangeInclusive<u64>) -> Vec<Position> {
    let mut random = fastrand::Rng::with_seed(seed);
    let position = |_| {
        let n = random.u64(sides.clone());
        let size = Size::square(n);
        let mut pieces: Vec<Square> = (0..n).filter_map(|x| Some(Square::new(x, queen_pos(n, x)?))).collect();
        if random.bool() {
            random.shuffle(&mut pieces);
        } else {
            // This leaves long gaps between the open rows.
            pieces.sort_by_key(|queen| queen.row.abs_diff(n / 2));
        }
        pieces.truncate(n.saturating_sub(random.u64(..=11)) as usize);
        let (strays, blocked) = (usize::from(random.u8(..8) == 0), random.u64(..2 * n));
        let mut squares: Vec<Square> = size.squares().filter(|square| !pieces.contains(square)).collect();
        random.shuffle(&mut squares);
        pieces.extend(squares.iter().take(strays));
        Position {
            size,
            pieces,
            blocked: squares.into_iter().skip(random.usize(..2)).take(blocked as usize).collect(),
        }
    };
    (0..count).map(position).collect()
}

fn is_legal(Position { pieces, blocked, .. }: &Position) -> bool {
    let queens = places(pieces);
    (0..queens.len())
        .all(|i| !blocked.contains(&pieces[i]) && (0..i).all(|j| !oracle::attack(queens[i], queens[j])))
}

fn completions(position: &Position) -> u64 {
    let Position { size, pieces, blocked } = position;
    if is_legal(position) { oracle::completions(size.rows(), &places(pieces), &places(blocked)) } else { 0 }
}

fn completes(position: &Position, queens: Vec<Square>) -> bool {
    let solved = Position { pieces: queens, ..position.clone() };
    let has_the_givens = position.pieces.iter().all(|queen| solved.pieces.contains(queen));
    has_the_givens && is_legal(&solved) && solved.pieces.len() as u64 == solved.size.rows()
}

fn count(position: &Position) -> u64 {
    let plan = Plan::from_position(&Givens::of(position));
    let mut engines = Engines::default();
    let middle = plan.items() / 3;
    engines.tally(plan, 0..middle).all + engines.tally(plan, middle..plan.items()).all
}

#[test]
fn counts_agree_with_the_oracle() {
    let mut solvable = 0;
    for position in seeded(15, 400, 1..=27) {
        let expected = completions(&position);
        assert_eq!(count(&position), expected, "{position:?}");
        solvable += usize::from(expected > 0);
    }
    assert!((100..350).contains(&solvable), "{solvable}");
}

#[test]
fn counts_of_many_branches_add_up_to_the_published_one() {
    let size = Size::square(15);
    let row: Vec<Square> = size.squares().filter(|square| square.row == 9).collect();
    let with_queen = |&queen: &Square| Position::new(size, vec![queen]);
    assert!(Plan::from_position(&Givens::of(&with_queen(&row[0]))).items() > 10);
    assert_eq!(row.iter().map(|queen| count(&with_queen(queen))).sum::<u64>(), oracle::published(15)[0]);

    let corner = Square::default();
    let without_corner = Position { size, pieces: Vec::new(), blocked: vec![corner] };
    assert_eq!(count(&without_corner) + count(&with_queen(&corner)), oracle::published(15)[0]);
}

#[test]
fn only_a_count_with_many_open_rows_is_long() {
    let plan = |n, queens| {
        let pieces = (0..queens).map(|column| Square::new(column, queen_pos(n, column).unwrap())).collect();
        Plan::from_position(&Givens::of(&Position::new(Size::square(n), pieces)))
    };
    assert_eq!(
        [(14, 1), (27, 14), (20, 1), (27, 1)].map(|(n, queens)| plan(n, queens).is_long()),
        [false, false, true, true]
    );
}

#[test]
fn listings_hold_every_completion_once_and_in_order() {
    for position in seeded(16, 200, 1..=32) {
        let (n, scope) = (position.size.rows(), Scope::Within(Givens::of(&position).allowed()));
        let listed = list(n as usize, scope, || 1000);
        assert_eq!(listed.len() as u64, completions(&position), "{position:?}");
        assert!(listed.is_sorted_by(|a, b| a < b));
        let listing = complete_listing(n as usize, scope);
        assert_eq!(listing.total(), Some(listed.len() as u64));
        for (number, columns) in (1..).zip(&listed).take(50) {
            let solution = fetch(&listing, number);
            assert!(solution.columns() == columns && completes(&position, solution.squares(n).collect()));
        }
    }
}

/// Returns how many solutions the search finds. Each must complete the position, whose queens never move.
fn solutions_met<T: Trace>(position: &Position, mut search: T, queens: fn(&T) -> Vec<Square>) -> u64 {
    loop {
        let (status, on_board) = (*search.status(), queens(&search));
        assert_eq!(on_board.len(), position.pieces.len() + status.depth());
        assert!(position.pieces.iter().all(|queen| on_board.contains(queen)));
        assert!(!status.is_solution() || completes(position, on_board), "{position:?}");
        if status.is_over {
            return status.solutions;
        }
        search.step();
    }
}

#[test]
fn every_method_steps_to_the_completions() {
    let mut repaired = 0;
    for position in seeded(17, 200, 1..=7) {
        let (givens, expected) = (Givens::of(&position), completions(&position));
        for lookahead in [Lookahead::None, Lookahead::ForwardChecking, Lookahead::FewestFirst] {
            assert_eq!(
                solutions_met(&position, RowSearch::new(givens, lookahead), RowSearch::queens),
                expected
            );
        }
        assert_eq!(solutions_met(&position, Permutations::new(givens), Permutations::queens), expected);
        repaired += solutions_met(&position, Repair::new(givens, 1), Repair::queens);
    }
    assert!(repaired > 30, "{repaired}");
}

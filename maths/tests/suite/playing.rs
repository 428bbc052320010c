//! Tests the verdicts, hints and undo of Play for both pieces.

use crate::finish;
use fastrand::Rng;
use maths::Variant;
use maths::board::{Position, Size, Square};
use maths::formats::typed;
use maths::game::{Adviser, Hint, History, Judge, Verdict};
use maths::knight::{Lost, PruneReason};
use maths::queens::{Listing, Placement, Scope};

pub fn position(size: Size, names: &str) -> Position {
    Position::new(size, typed::list_items(names).map(|name| typed::square(name, size).unwrap()).collect())
}

pub fn pairs(squares: &[Square]) -> Vec<(u64, u64)> {
    squares.iter().map(|square| (square.column, square.row)).collect()
}

fn verdict(variant: Variant, position: &Position) -> Verdict {
    let mut judge = Judge::new(variant, position);
    finish(|| judge.advance())
}

fn hint(variant: Variant, position: &Position) -> Hint {
    let mut adviser = Adviser::new(variant, position);
    finish(|| adviser.advance())
}

fn brute_force(Position { size, pieces, blocked }: &Position) -> u64 {
    let (queens, blocked) = (pairs(pieces), pairs(blocked));
    let is_safe =
        |i: usize| !blocked.contains(&queens[i]) && (0..i).all(|j| !oracle::attack(queens[i], queens[j]));
    if (0..queens.len()).all(is_safe) { oracle::completions(size.rows(), &queens, &blocked) } else { 0 }
}

fn assert_completes(position: &Position, rest: &[Square]) {
    let whole = position.with(rest);
    assert_eq!((whole.pieces.len() as u64, brute_force(&whole)), (position.size.rows(), 1), "{position:?}");
}

fn random_queens(random: &mut Rng) -> Position {
    let size = Size::square(random.u64(1..=10));
    let mut squares: Vec<Square> = size.squares().collect();
    random.shuffle(&mut squares);
    let blocked = squares.split_off(squares.len() - random.usize(..=squares.len() / 2));
    let (mut pieces, may_clash) = (Vec::new(), random.u8(..10) == 0);
    for square in squares.into_iter().take(random.usize(..=size.rows() as usize)) {
        if may_clash
            || pairs(&pieces).iter().all(|&queen| !oracle::attack(queen, (square.column, square.row)))
        {
            pieces.push(square);
        }
    }
    Position { size, pieces, blocked }
}

#[test]
fn queens_verdicts_counts_and_hints_agree_with_brute_force() {
    let (mut random, mut winnable) = (Rng::with_seed(1850), 0);
    for _ in 0..4000 {
        let mut position = random_queens(&mut random);
        let expected = brute_force(&position);
        if let Verdict::Winnable { rest, ways } = verdict(Variant::Queens, &position) {
            assert_eq!(ways, Some(expected), "{position:?}");
            assert_completes(&position, &rest);
            winnable += 1;
            continue;
        }
        assert_eq!(expected, 0, "{position:?}");
        loop {
            match hint(Variant::Queens, &position) {
                Hint::TakeBack(queen) => break assert!(brute_force(&position.without(queen)) > 0),
                Hint::TakeBackFirst(queen) => {
                    assert!(position.pieces.iter().all(|&any| brute_force(&position.without(any)) == 0));
                    position = position.without(queen);
                }
                other => break assert_eq!((other, brute_force(&position.first(0))), (Hint::NoSolution, 0)),
            }
        }
    }
    assert!((500..3500).contains(&winnable), "both verdicts occur: {winnable}");
}

#[test]
fn every_empty_board_is_completed() {
    for n in 4..=64 {
        let empty = position(Size::square(n), "");
        let Verdict::Winnable { rest, ways } = verdict(Variant::Queens, &empty) else { panic!("{n}") };
        assert_completes(&empty, &rest);
        assert_eq!(ways, (n <= 12).then(|| oracle::published(n as usize)[0]), "{n}");
    }
}

#[test]
fn the_classic_positions() {
    let eight = |variant, names| verdict(variant, &position(Size::square(8), names));
    assert!(matches!(eight(Variant::Queens, "b4,d5"), Verdict::Winnable { ways: Some(2), .. }));
    assert_eq!(eight(Variant::Queens, "a8,b6"), Verdict::NoCompletion);
    let wrong_colour = Lost::Pruned(PruneReason::WrongLastSquare(Square::new(0, 0)));
    assert_eq!(eight(Variant::Knight, "d4,b3,c1"), Verdict::NoTour(wrong_colour));
    // Lost on the left of the board, while the knight has countless paths on the right.
    assert_eq!(
        eight(Variant::Knight, "e8,c7,a8,b6,c4,e3,c2,a1,b3,c5,e4,f2"),
        Verdict::NoTour(Lost::Exhausted)
    );
    let lesson = position(Size::square(4), "b3,a1,c2,d4");
    assert_eq!(verdict(Variant::Knight, &lesson), Verdict::NoTour(Lost::DeadEnd(Square::new(3, 3))));
}

fn random_path(random: &mut Rng, size: Size, length: usize) -> Position {
    let mut path: Vec<Square> = Vec::new();
    while path.len() < length {
        let is_next = |square: &Square| {
            !path.contains(square)
                && path
                    .last()
                    .is_none_or(|at| oracle::is_knight_move((at.column, at.row), (square.column, square.row)))
        };
        let Some(next) = random.choice(size.squares().filter(is_next).collect::<Vec<_>>()) else { break };
        path.push(next);
    }
    Position::new(size, path)
}

fn can_finish(path: &Position) -> bool {
    oracle::can_finish(path.size.columns(), path.size.rows(), &mut pairs(&path.pieces))
}

/// Returns the hint for a lost path, which is to take back the move that lost it.
fn hint_by_brute_force(lost: &Position) -> Hint {
    let last_winnable = (0..lost.pieces.len()).rfind(|&kept| can_finish(&lost.first(kept)));
    last_winnable.map_or(Hint::NoSolution, |kept| Hint::TakeBack(lost.pieces[kept]))
}

#[test]
fn knight_verdicts_and_hints_agree_with_brute_force() {
    let (mut random, mut winnable, mut take_backs) = (Rng::with_seed(1759), 0, 0);
    for round in 0..3000 {
        let (columns, rows) = if round % 3 == 0 { (5, 6) } else { (random.u64(1..=6), random.u64(1..=5)) };
        let area = (columns * rows) as usize;
        // Brute force takes seconds with more than some twenty free squares.
        let length = area.saturating_sub(random.usize(14..=23));
        let mut path = random_path(&mut random, Size::new(columns, rows), length);
        match verdict(Variant::Knight, &path) {
            Verdict::Winnable { rest, .. } => {
                path.pieces.extend(rest);
                assert!(oracle::is_tour(columns, rows, &pairs(&path.pieces)), "{path:?}");
                winnable += 1;
            }
            _ => {
                assert!(!can_finish(&path), "{path:?}");
                if area <= 20 {
                    let expected = hint_by_brute_force(&path);
                    assert_eq!(hint(Variant::Knight, &path), expected, "{path:?}");
                    take_backs += usize::from(expected != Hint::NoSolution);
                }
            }
        }
    }
    assert!((200..2800).contains(&winnable), "both verdicts occur: {winnable}");
    assert!(take_backs > 50, "{take_backs}");
}

#[test]
fn a_path_can_be_finished_from_every_start_that_has_a_tour() {
    for size in (1..=12).flat_map(|columns| (1..=12).map(move |rows| Size::new(columns, rows))) {
        for start in size.squares() {
            let (columns, rows, path) = (size.columns(), size.rows(), Position::new(size, vec![start]));
            let is_found = matches!(verdict(Variant::Knight, &path),
                Verdict::Winnable { rest, .. } if oracle::is_tour(columns, rows, &pairs(&path.with(&rest).pieces)));
            assert_eq!(
                is_found,
                oracle::tour_exists(columns, rows, (start.column, start.row), false),
                "{path:?}"
            );
        }
    }
}

#[test]
fn following_the_hints_from_any_path_ends_in_a_tour() {
    let mut random = Rng::with_seed(3);
    for side in [5, 6, 7, 8, 8, 8, 9, 12] {
        let mut path = random_path(&mut random, Size::square(side), 12);
        while (path.pieces.len() as u64) < side * side {
            match verdict(Variant::Knight, &path) {
                Verdict::Winnable { rest, .. } => path.pieces.push(rest[0]),
                _ => {
                    let Hint::TakeBack(square) = hint(Variant::Knight, &path) else { panic!("{path:?}") };
                    path = path.first(path.pieces.iter().position(|&step| step == square).unwrap());
                }
            }
        }
        assert!(oracle::is_tour(side, side, &pairs(&path.pieces)));
    }
}

#[test]
fn undo_and_redo_cover_moves_and_the_pieces_of_a_link() {
    let stages = ["", "b4", "b4,d5", "d5", "d5,a1,c2"].map(|names| position(Size::square(8), names));
    let mut history = History::new(stages[2].clone());
    stages[3..].iter().for_each(|stage| history.play(stage.clone()));
    for stage in stages.iter().rev() {
        assert_eq!(history.present(), stage);
        history.undo();
    }
    assert!(!history.can_undo());
    for stage in &stages {
        assert_eq!(history.present(), stage);
        history.redo();
    }
    history.undo();
    history.play(stages[0].clone());
    assert!(!history.can_redo());
}

#[test]
fn every_solution_knows_its_number() {
    for n in [1, 4, 8, 9] {
        for (number, columns) in (1..).zip(oracle::all_solutions(n)) {
            let (listing, solution, mut cursor) =
                (Listing::new(n, Scope::All), Placement::from_iter(columns), None);
            let found = finish(|| listing.number_of(&solution, &mut cursor, &mut 100));
            assert_eq!(found, number);
        }
    }
}

#[test]
fn a_dragged_queen_moves_and_a_dragged_knight_extends_its_path() {
    let size = Size::square(5);
    let drag = |variant: Variant, pieces: &str, from_and_to: &str| {
        let squares = position(size, from_and_to).pieces;
        let before = position(size, pieces).with_block_toggled(Square::new(4, 4));
        variant.drag(&before, squares[0], squares[1]).map(|after| after.pieces)
    };
    assert_eq!(drag(Variant::Queens, "a1,c2", "a1,d4"), Some(position(size, "c2,d4").pieces));
    assert_eq!(drag(Variant::Knight, "a1,c2", "c2,d4"), Some(position(size, "a1,c2,d4").pieces));
    assert_eq!(["a1,c2", "a1,e5"].map(|squares| drag(Variant::Queens, "a1,c2", squares)), [None, None]);
    assert_eq!(drag(Variant::Knight, "a1,c2", "c2,a1"), Some(position(size, "a1").pieces));
    assert_eq!(["b3,a1", "b3,c3"].map(|squares| drag(Variant::Knight, "a1,c2,d4,b3", squares)), [None, None]);
}

#[test]
fn knight_verdicts_among_holes_agree_with_brute_force() {
    let (mut random, mut winnable) = (Rng::with_seed(1823), 0);
    for _ in 0..2000 {
        let (size, length) = (Size::new(random.u64(4..=5), 4), random.usize(..5));
        let mut path = random_path(&mut random, size, length);
        path.blocked =
            size.squares().filter(|square| !path.pieces.contains(square) && random.u8(..6) == 0).collect();
        let squares: Vec<Square> = size.squares().filter(|square| !path.blocked.contains(square)).collect();
        let tours = oracle::all_tours(&pairs(&squares));
        if let Verdict::Winnable { rest, .. } = verdict(Variant::Knight, &path) {
            assert!(tours.contains(&pairs(&path.with(&rest).pieces)), "{path:?}");
            winnable += 1;
        } else {
            assert!(!tours.iter().any(|tour| tour.starts_with(&pairs(&path.pieces))), "{path:?}");
        }
    }
    assert!((50..1900).contains(&winnable), "both verdicts occur: {winnable}");
}

//! Tests that generated puzzles are fair, have their level, and follow from their seed.

use crate::finish;
use crate::playing::pairs;
use maths::Variant;
use maths::board::{Position, Square};
use maths::puzzle::{DeadEnd, Deduction, Ending, Force, Generator, Hint, Level, Line, Puzzle, Standing};

const SEEDS: u64 = 100;

fn generate(variant: Variant, level: Level, seed: u64) -> Puzzle {
    let mut generator = Generator::new(variant, level, seed);
    finish(|| generator.advance())
}

fn givens(puzzle: &Puzzle) -> Vec<Square> {
    puzzle.solution().pieces.into_iter().filter(|&square| puzzle.given_step(square).is_some()).collect()
}

/// Returns the list without each of its items in turn.
fn each_without_one<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    (0..items.len()).map(|index| [&items[..index], &items[index + 1..]].concat())
}

fn check_queens(puzzle: &Puzzle, is_minimal: bool) {
    let (n, Position { pieces, blocked, .. }) = (puzzle.size().rows(), puzzle.solution());
    let (given, queens, blocked) = (pairs(&givens(puzzle)), pairs(&pieces), pairs(&blocked));
    assert!(!given.is_empty() && !blocked.is_empty() && queens.iter().all(|queen| !blocked.contains(queen)));
    let mut columns = vec![n; n as usize];
    queens.iter().for_each(|&(column, row)| columns[row as usize] = column);
    assert!(oracle::is_solution(n as usize, &columns));
    assert_eq!(oracle::completions(n, &given, &blocked), 1);
    if is_minimal {
        assert!(each_without_one(&given).all(|fewer| oracle::completions(n, &fewer, &blocked) > 1));
        assert!(each_without_one(&blocked).all(|fewer| oracle::completions(n, &given, &fewer) > 1));
    }
}

fn check_knight(puzzle: &Puzzle, is_minimal: bool) {
    let (size, Position { pieces, blocked, .. }) = (puzzle.size(), puzzle.solution());
    let tour = pairs(&pieces);
    assert!(tour.windows(2).all(|step| oracle::is_knight_move(step[0], step[1])));
    assert!(
        size.squares()
            .all(|square| pieces.iter().chain(&blocked).filter(|&&other| other == square).count() == 1)
    );
    let steps: Vec<usize> =
        (0..tour.len()).filter(|&step| puzzle.given_step(pieces[step]) == Some(step as u64 + 1)).collect();
    assert!(steps[0] == 0 && steps.len() >= 3);
    assert!(!oracle::has_another_tour(&tour, &steps));
    if is_minimal {
        assert!(each_without_one(&steps).all(|fewer| oracle::has_another_tour(&tour, &fewer)));
    }
}

/// Checks what a queens hint claims of a line against the plain rules.
fn check_queens_reason(puzzle: &Puzzle, attempt: &Position, deduction: &Deduction<Square>) {
    let free_in = |line: Line, supposed: &[Square]| -> Vec<Square> {
        let queens = pairs(&puzzle.board(attempt).with(supposed).pieces);
        let is_on_line =
            |square: &Square| line == Line::Row(square.row) || line == Line::Column(square.column);
        assert!(!puzzle.board(attempt).with(supposed).pieces.iter().any(is_on_line));
        let is_free = |square: &Square| {
            !puzzle.is_blocked(*square)
                && !attempt.blocked.contains(square)
                && queens.iter().all(|&queen| !oracle::attack(queen, (square.column, square.row)))
        };
        puzzle.size().squares().filter(is_on_line).filter(is_free).collect()
    };
    match deduction {
        &Deduction::Place(square, Force::LastInLine(line)) => assert_eq!(free_in(line, &[]), [square]),
        Deduction::Place(..) => panic!("{deduction:?} is the knight's"),
        Deduction::CrossOut { trial, ending } => {
            for (index, &forced) in trial.iter().enumerate().skip(1) {
                let lines = [Line::Row(forced.row), Line::Column(forced.column)];
                assert!(lines.into_iter().any(|line| free_in(line, &trial[..index]) == [forced]));
            }
            if let &Ending::Dead(DeadEnd::EmptyLine(line)) = ending {
                assert_eq!(free_in(line, trial), []);
            }
        }
    }
}

/// Checks that the step numbers which a hint gives for a stranded square leave it no way through.
fn check_stranded_square(puzzle: &Puzzle, attempt: &Position, deduction: &Deduction<Square>) {
    let Deduction::CrossOut { trial, ending: Ending::Dead(DeadEnd::Stranded(square)) } = deduction else {
        return;
    };
    let (path, Position { pieces: tour, .. }) =
        (puzzle.advance_path(&puzzle.board(attempt), trial), puzzle.solution());
    let neighbours = puzzle.neighbours_after(&path, *square);
    let is_neighbour =
        |other: &&Square| oracle::is_knight_move((square.column, square.row), (other.column, other.row));
    assert_eq!(neighbours.ways.len() + neighbours.taken.len(), tour.iter().filter(is_neighbour).count());
    for &(other, step) in &neighbours.taken {
        assert!(path.pieces.get(step as usize - 1) == Some(&other) || puzzle.given_step(other) == Some(step));
    }
    let last = tour[tour.len() - 1];
    let may_be_last = match (puzzle.given_step(last), puzzle.given_step(*square)) {
        (None, None) => square.has_colour_of_a1() == last.has_colour_of_a1(),
        _ => *square == last,
    };
    assert!(neighbours.ways.len() < if may_be_last { 1 } else { 2 }, "{deduction:?} {neighbours:?}");
}

/// Follows the hints to the end, and returns the level of each deduction.
fn follow_hints(puzzle: &Puzzle, mut attempt: Position) -> Vec<Level> {
    let mut levels = Vec::new();
    while let Some(hint) = puzzle.hint(&attempt) {
        if let Hint::Deduced(deduction) = &hint {
            levels.push(deduction.level());
            match puzzle.variant() {
                Variant::Queens => check_queens_reason(puzzle, &attempt, deduction),
                Variant::Knight => check_stranded_square(puzzle, &attempt, deduction),
            }
        }
        let next = puzzle.follow(&attempt, &hint);
        assert_ne!(next, attempt, "{hint:?} changes nothing");
        attempt = next;
    }
    assert_eq!(puzzle.standing(&attempt), Standing::Solved);
    assert!(puzzle.solution().pieces.iter().all(|piece| puzzle.board(&attempt).pieces.contains(piece)));
    levels
}

fn check_all_levels(variant: Variant, check: fn(&Puzzle, bool)) {
    for level in Level::ALL {
        for seed in 1..=SEEDS {
            let puzzle = generate(variant, level, seed);
            check(&puzzle, level >= Level::Chains);
            let hardest = follow_hints(&puzzle, puzzle.empty_attempt()).into_iter().max();
            assert_eq!(hardest, Some(level), "seed {seed}");
        }
    }
}

#[test]
fn each_queens_puzzle_has_one_solution_which_hints_of_its_level_find() {
    check_all_levels(Variant::Queens, check_queens);
}

#[test]
fn each_knight_puzzle_has_one_solution_which_hints_of_its_level_find() {
    check_all_levels(Variant::Knight, check_knight);
}

#[test]
fn hints_lead_out_of_any_muddle_and_a_stored_attempt_replays() {
    let mut random = fastrand::Rng::with_seed(16);
    for seed in 0..400 {
        let variant = random.choice([Variant::Queens, Variant::Knight]).unwrap();
        let puzzle = generate(variant, random.choice(Level::ALL).unwrap(), seed);
        let squares: Vec<Square> = puzzle.size().squares().collect();
        let mut attempt = puzzle.empty_attempt();
        for _ in 0..random.usize(..40) {
            let square = *random.choice(&squares).unwrap();
            attempt = match random.u8(..4) {
                0 => puzzle.cross(&attempt, &[square]),
                _ => puzzle.touch(&attempt, square).unwrap_or(attempt),
            };
        }
        assert_eq!(puzzle.replay(&attempt).present(), &attempt);

        let (board, solution) = (puzzle.board(&attempt).pieces, puzzle.solution().pieces);
        let is_wrong = |&(step, piece): &(usize, &Square)| match variant {
            Variant::Queens => !solution.contains(piece),
            Variant::Knight => solution[step] != *piece,
        };
        if let Some((_, &first_wrong)) = board.iter().enumerate().find(is_wrong) {
            assert_eq!(puzzle.hint(&attempt), Some(Hint::WrongPiece(first_wrong)));
        }
        follow_hints(&puzzle, attempt);
    }
}

/// Writes the givens and the blocked squares of a puzzle, such as `5x5 a1=1 c3=7 | b2`.
fn in_words(puzzle: &Puzzle) -> String {
    let given = givens(puzzle).into_iter().map(|square| match puzzle.variant() {
        Variant::Queens => format!(" {square}"),
        Variant::Knight => format!(" {square}={}", puzzle.given_step(square).unwrap()),
    });
    let blocked = puzzle.solution().blocked.into_iter().map(|square| format!(" {square}"));
    format!("{}{} |{}", puzzle.size(), given.collect::<String>(), blocked.collect::<String>())
}

#[test]
fn released_links_keep_their_puzzles() {
    let released = include_str!("../../../tests/released/puzzles.txt");
    let mut lines = String::new();
    for (name, variant) in [("queens", Variant::Queens), ("knight", Variant::Knight)] {
        for level in Level::ALL {
            for seed in [0, 1, 2, 3, 4, 5, 2_026_122_900, u64::MAX] {
                lines += &format!(
                    "{name} {} {seed} {}\n",
                    level.number(),
                    in_words(&generate(variant, level, seed))
                );
            }
        }
    }
    assert_eq!(lines, released);
}

//! The interface for other programs.

#[path = "../../maths/tests/suite/oracle.rs"]
#[expect(dead_code, reason = "the library needs only some of the checkers")]
mod oracle;

use queens_and_knights_solver::{Error, Tour, count_solutions, solutions};

#[test]
fn solutions_and_counts_agree_with_the_checker() {
    for n in 1..=8 {
        let expected = oracle::all_solutions(n);
        assert_eq!(solutions(n as u64).unwrap().collect::<Vec<_>>(), expected);
        assert_eq!(count_solutions(n as u64), Ok(expected.len() as u64));
    }
}

#[test]
fn tours_agree_with_the_checker() {
    for (columns, rows) in [(1, 1), (3, 4), (4, 4), (5, 5), (6, 5), (10, 3)] {
        for is_closed in [false, true] {
            let (board, start) = ((columns, rows), (0, 0));
            let tour = if is_closed { Tour::closed(board, start) } else { Tour::open(board, start) };
            if !oracle::tour_exists(columns, rows, start, is_closed) {
                assert_eq!(tour.unwrap_err(), Error::NoTour);
                continue;
            }
            let tour = tour.unwrap();
            let squares: Vec<_> = (0..).map_while(|step| tour.square_at(step)).collect();
            assert!(oracle::is_tour(columns, rows, &squares));
            assert!(!is_closed || oracle::is_knight_move(start, squares[squares.len() - 1]));
            assert!((0..).zip(&squares).all(|(step, &square)| tour.step_at(square) == Some(step)));
            assert_eq!(tour.step_at((columns, 0)), None);
        }
    }
}

#[test]
fn bad_arguments_are_errors() {
    assert_eq!(solutions(0).err(), Some(Error::SizeOutOfRange { limit: 32 }));
    assert_eq!(solutions(33).err(), Some(Error::SizeOutOfRange { limit: 32 }));
    assert_eq!(count_solutions(u64::MAX), Err(Error::SizeOutOfRange { limit: 27 }));
    assert_eq!(Tour::open((8, 0), (0, 0)).err(), Some(Error::SizeOutOfRange { limit: 1_000_000 }));
    assert_eq!(Tour::open((8, 8), (8, 0)).err(), Some(Error::StartOffBoard));
}

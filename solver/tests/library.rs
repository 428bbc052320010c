//! Tests the interface for other programs.

use queens_and_knights_solver::{
    Error, Tour, Tours, count_solutions, count_solutions_on_threads, count_tours, solutions,
};

#[test]
fn solutions_and_counts_agree_with_the_oracle() {
    for n in 1..=8 {
        let expected = oracle::all_solutions(n);
        assert_eq!(solutions(n as u64).unwrap().collect::<Vec<_>>(), expected);
        assert_eq!(count_solutions(n as u64), Ok(expected.len() as u64));
    }
}

#[test]
fn any_number_of_threads_gives_the_published_count() {
    for (n, threads) in [(1, 2), (8, usize::MAX), (12, 3), (15, 0), (16, 1), (17, 5)] {
        assert_eq!(count_solutions_on_threads(n, threads), Ok(oracle::published(n as usize)[0]));
    }
    assert_eq!(count_solutions_on_threads(28, 2), Err(Error::SizeOutOfRange { limit: 27 }));
}

#[test]
fn tours_agree_with_the_oracle() {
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
    assert_eq!(Tour::between((8, 8), (0, 0), (8, 0)).err(), Some(Error::BadSquare));
    assert_eq!(Tour::between((101, 5), (0, 0), (2, 0)).err(), Some(Error::SizeOutOfRange { limit: 100 }));
    assert_eq!(count_tours((101, 3), &[], Tours::All), Err(Error::SizeOutOfRange { limit: 100 }));
    assert_eq!(count_tours((8, 8), &[], Tours::All), Err(Error::OutOfReach));
    assert_eq!(count_tours((5, 5), &[(0, 0)], Tours::From((0, 0))), Err(Error::BadSquare));
    assert_eq!(count_tours((1, 1), &[(0, 0)], Tours::All), Err(Error::BadSquare));
}

#[test]
fn there_is_a_tour_between_two_squares_wherever_some_are_counted() {
    for (board, end) in
        [((5, 5), (4, 4)), ((5, 5), (1, 0)), ((6, 6), (5, 0)), ((4, 8), (0, 7)), ((4, 8), (1, 0))]
    {
        let has_tours = count_tours(board, &[], Tours::Between((0, 0), end)).unwrap() != "0";
        match Tour::between(board, (0, 0), end) {
            Ok(tour) => {
                let squares: Vec<_> = (0..).map_while(|step| tour.square_at(step)).collect();
                assert!(
                    has_tours && oracle::is_tour(board.0, board.1, &squares) && squares.ends_with(&[end])
                );
            }
            Err(error) => assert!(!has_tours && error == Error::NoTour),
        }
    }
}

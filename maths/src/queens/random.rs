//! Finds a random solution in linear time, after Sosic and Gu: each column draws unused rows until one is
//! free. The last few columns find none, and swap rows with earlier ones.

use super::attack::Diagonals;
use crate::board::Square;
use crate::random::Random;
use std::hint::black_box;
use std::ops::Range;
use std::task::Poll;

/// The largest n for which a random solution is searched.
pub const MAX_RANDOM: u64 = 10_000_000;
/// The number of failed draws after which a column tries swaps as well.
const DRAWS_BEFORE_SWAPS: u32 = 48;
const BATCH: usize = 64;
/// The largest n for which two seeds are checked for giving the same board. Larger boards have so many
/// solutions that this all but never happens.
const LARGEST_N_WITH_REPEATS: u64 = 32;

/// Returns the first seed from `first_seed` on that does not give the board `shown`. `n` must be at least 4.
pub fn seed_of_another(n: u64, first_seed: u64, shown: &dyn Fn(u64) -> Square) -> u64 {
    let gives_shown = |seed: u64| {
        let mut search = RandomSearch::new(n, seed);
        loop {
            if let Poll::Ready(rows) = search.advance(BATCH as u32) {
                return (0..).zip(rows).all(|(column, row)| shown(column).row == u64::from(row));
            }
        }
    };
    let mut seed = first_seed;
    while n <= LARGEST_N_WITH_REPEATS && gives_shown(seed) {
        seed = seed.wrapping_add(1);
    }
    seed
}

/// Searches for the random solution that a seed names.
pub struct RandomSearch {
    n: usize,
    /// The rows of the settled columns, then the unused rows.
    rows: Vec<u32>,
    settled: usize,
    diagonals: Diagonals,
    failures: u32,
    random: Random,
}

impl RandomSearch {
    /// Starts a search.
    ///
    /// # Panics
    /// Panics unless `n` is 1 or 4 to [`MAX_RANDOM`].
    pub fn new(n: u64, seed: u64) -> Self {
        assert!(matches!(n, 1 | 4..=MAX_RANDOM), "there is a solution, and it fits into memory");
        let (rows, diagonals) = (Vec::with_capacity(n as usize), Diagonals::new(n));
        Self { n: n as usize, rows, settled: 0, diagonals, failures: 0, random: Random(seed) }
    }

    /// Returns the row of each column when they are all settled. The search is spent after that.
    pub fn advance(&mut self, budget: u32) -> Poll<Vec<u32>> {
        if self.rows.len() < self.n {
            self.shuffle_in_rows(budget as usize);
            return Poll::Pending;
        }
        for _ in 0..budget.div_ceil(BATCH as u32) {
            for drawn in self.draw_batch() {
                self.rows.swap(self.settled, drawn);
                self.try_to_settle();
            }
            if self.settled == self.n {
                return Poll::Ready(std::mem::take(&mut self.rows));
            }
            // Small boards get stuck.
            if self.failures as usize > DRAWS_BEFORE_SWAPS as usize + 8 * self.n {
                (self.settled, self.failures, self.diagonals) = (0, 0, Diagonals::new(self.n as u64));
                self.rows.clear();
                break;
            }
        }
        Poll::Pending
    }

    fn shuffle_in_rows(&mut self, count: usize) {
        for row in (self.rows.len()..self.n).take(count) {
            self.rows.push(row as u32);
            self.rows.swap(row, self.random.below(row + 1));
        }
    }

    /// Moves a random stretch of unused rows to the front, and looks at their diagonals to have them in the
    /// cache. Fetched together, their cache misses overlap; on large boards those are most of the time.
    fn draw_batch(&mut self) -> Range<usize> {
        let batch = self.settled..self.n.min(self.settled + BATCH);
        let distance = self.random.below(self.n - batch.end + 1);
        for place in batch.clone() {
            self.rows.swap(place, place + distance);
        }
        black_box(
            batch.clone().map(|place| u32::from(self.diagonals.are_free(self.queen(place)))).sum::<u32>(),
        );
        batch
    }

    fn try_to_settle(&mut self) {
        if self.diagonals.are_free(self.queen(self.settled))
            || self.failures >= DRAWS_BEFORE_SWAPS && self.try_swap()
        {
            self.diagonals.flip(self.queen(self.settled));
            (self.settled, self.failures) = (self.settled + 1, 0);
        } else {
            self.failures += 1;
        }
    }

    pub fn fraction_done(&self) -> f64 {
        self.settled as f64 / self.n as f64
    }

    fn queen(&self, column: usize) -> Square {
        Square::new(column as u64, self.rows[column].into())
    }

    /// Swaps rows with a settled column, if that leaves both queens safe.
    fn try_swap(&mut self) -> bool {
        let (column, other) = (self.settled, self.random.below(self.settled));
        self.diagonals.flip(self.queen(other));
        self.rows.swap(column, other);
        let (new, moved) = (self.queen(column), self.queen(other));
        let is_safe = self.diagonals.are_free(new)
            && self.diagonals.are_free(moved)
            && super::attack(new, moved).is_none();
        if !is_safe {
            self.rows.swap(column, other);
        }
        self.diagonals.flip(self.queen(other));
        is_safe
    }
}

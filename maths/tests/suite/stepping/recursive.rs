//! Implements the methods as a textbook writes them, noting each step. Nothing here calls the solver.

use oracle::attack;

/// Holds a square's column and row.
type Place = (u64, u64);

/// Holds the counters and the pieces after one step.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Moment {
    pub tried: u64,
    pub off_board: u64,
    pub placed: u64,
    pub taken_back: u64,
    pub solutions: u64,
    /// The squares of the placed pieces, without the knight's start.
    pub path: Vec<Place>,
}

/// Runs a recursive search, and keeps a [`Moment`] for each step.
pub struct Log {
    now: Moment,
    pub moments: Vec<Moment>,
}

impl Log {
    pub fn of(search: impl FnOnce(&mut Self)) -> Vec<Moment> {
        let mut log = Self { now: Moment::default(), moments: vec![Moment::default()] };
        search(&mut log);
        log.moments
    }

    fn note_step(&mut self) {
        self.moments.push(self.now.clone());
    }

    fn place(&mut self, place: Place) {
        self.now.path.push(place);
        self.now.placed += 1;
    }

    fn take_back(&mut self) {
        self.now.path.pop();
        self.now.taken_back += 1;
    }

    fn free_squares(&self, n: u64, row: u64) -> Vec<Place> {
        let squares = (0..n).map(|column| (column, row));
        squares.filter(|&square| self.now.path.iter().all(|&queen| !attack(queen, square))).collect()
    }

    /// Places queens by backtracking, row by row.
    pub fn fill(&mut self, n: u64, looks_ahead: bool, takes_fewest: bool) {
        let is_empty = |row: &u64| self.now.path.iter().all(|queen| queen.1 != *row);
        let mut rows: Vec<u64> = (0..n).rev().filter(is_empty).collect();
        if looks_ahead && rows.iter().any(|&row| self.free_squares(n, row).is_empty()) {
            return;
        }
        if takes_fewest {
            rows.sort_by_key(|&row| self.free_squares(n, row).len());
        }
        let Some(&row) = rows.first() else { return };
        for square in (0..n).map(|column| (column, row)) {
            if self.free_squares(n, row).contains(&square) {
                self.now.tried += 1;
                self.place(square);
                self.now.solutions += u64::from(rows.len() == 1);
                self.note_step();
                self.fill(n, looks_ahead, takes_fewest);
                self.take_back();
                self.note_step();
            } else if !looks_ahead {
                self.now.tried += 1;
                self.note_step();
            }
        }
    }

    /// Places queens in every permutation of the columns, and tests each full board.
    pub fn permute(&mut self, n: u64) {
        let queens = self.now.path.clone();
        if queens.len() as u64 == n {
            let is_solution = queens.iter().all(|&a| queens.iter().all(|&b| a == b || !attack(a, b)));
            self.now.tried += 1;
            self.now.solutions += u64::from(is_solution);
            return self.note_step();
        }
        for column in (0..n).filter(|&column| queens.iter().all(|queen| queen.0 != column)) {
            self.place((column, n - 1 - queens.len() as u64));
            self.permute(n);
            self.take_back();
        }
        if queens.is_empty() {
            self.note_step();
        }
    }

    /// Extends the knight's path by backtracking, and returns whether it has found a tour.
    pub fn walk(&mut self, walk: &Walk) -> bool {
        let here = self.now.path.last().copied().unwrap_or(walk.start);
        let is_free = |place: &Place| *place != walk.start && !self.now.path.contains(place);
        let mut targets = walk.targets(here);
        if walk.follows_warnsdorff {
            targets.retain(|target| target.as_ref().is_some_and(is_free));
            targets.sort_by_key(|to| walk.targets(to.unwrap()).into_iter().flatten().filter(is_free).count());
        }
        let targets: Vec<_> = targets.into_iter().map(|target| (target, target.filter(is_free))).collect();
        for (on_board, free) in targets {
            self.now.tried += 1;
            self.now.off_board += u64::from(on_board.is_none());
            let Some(place) = free else {
                self.note_step();
                continue;
            };
            self.place(place);
            let is_tour = self.now.path.len() as u64 + 1 == walk.size.0 * walk.size.1;
            self.now.solutions += u64::from(is_tour);
            self.note_step();
            if is_tour || self.walk(walk) {
                return true;
            }
            self.take_back();
            self.note_step();
        }
        false
    }
}

/// Describes a search for a knight's tour.
pub struct Walk {
    pub size: (u64, u64),
    pub start: Place,
    pub moves: [(i64, i64); 8],
    pub follows_warnsdorff: bool,
}

impl Walk {
    /// Returns the square that each move leads to, or `None` where it leaves the board.
    fn targets(&self, (column, row): Place) -> Vec<Option<Place>> {
        let target = |&(right, up)| Some((column.checked_add_signed(right)?, row.checked_add_signed(up)?));
        self.moves
            .iter()
            .map(|jump| target(jump).filter(|to| to.0 < self.size.0 && to.1 < self.size.1))
            .collect()
    }
}

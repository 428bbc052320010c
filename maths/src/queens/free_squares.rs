//! Tracks the squares that are still free along every line, with a trail to undo their removal.

// Each line has a number, and a mask of its free squares. Rows come first, from 0.
pub const FIRST_COLUMN: usize = 64;
/// The number of rows and columns, which are the lines that need a queen.
pub const LINES: usize = 128;
const FIRST_FALLING_DIAGONAL: usize = 128;
const FIRST_RISING_DIAGONAL: usize = 256;
/// The number of masks. It is a power of two, so that a remainder stands in for the bounds check.
const MASKS: usize = 512;

/// Holds a square in two bytes, aligned so that one instruction moves it.
#[derive(Clone, Copy)]
#[repr(align(2))]
pub struct Place {
    pub row: u8,
    pub column: u8,
}

impl Place {
    /// Returns the square of a row or column that has this bit in its mask.
    pub fn on_line(line: usize, bit: u8) -> Self {
        match line.checked_sub(FIRST_COLUMN) {
            None => Self { row: line as u8, column: bit },
            Some(column) => Self { row: bit, column: column as u8 },
        }
    }

    /// Returns the numbers of the square's row, column, falling and rising diagonal.
    fn lines(self) -> [usize; 4] {
        let row = usize::from(self.row % 64);
        let column = usize::from(self.column % 64);
        [
            row,
            FIRST_COLUMN + column,
            FIRST_FALLING_DIAGONAL + row + column,
            FIRST_RISING_DIAGONAL + row + 63 - column,
        ]
    }
}

/// Holds a bit for each row and each column.
#[derive(Clone, Copy, Default)]
pub struct LineSet {
    pub rows: u64,
    pub columns: u64,
}

/// Holds all that is needed to come back to an earlier state.
#[derive(Clone, Copy, Default)]
pub struct Snapshot {
    removed: usize,
    /// The lines without a queen.
    open: LineSet,
    /// The lines with at most one free square.
    tight: LineSet,
    /// The lines with no free square.
    empty: LineSet,
}

pub struct FreeSquares {
    /// The free squares of each line. A column's bits are rows; those of every other line are columns.
    masks: [u64; MASKS],
    trail: Vec<Place>,
    now: Snapshot,
}

impl FreeSquares {
    /// Starts with all squares free. `n` must be 1 to 64.
    pub fn new(n: u8) -> Self {
        let bits = u64::MAX >> (64 - n);
        let all = LineSet { rows: bits, columns: bits };
        let tight = if n == 1 { all } else { LineSet::default() };
        let now = Snapshot { open: all, tight, ..Snapshot::default() };
        let mut squares = Self { masks: [0; MASKS], trail: Vec::new(), now };
        (0..n).for_each(|row| (0..n).for_each(|column| squares.flip(Place { row, column })));
        squares
    }

    /// Returns the mask of a line's free squares.
    pub fn along(&self, line: usize) -> u64 {
        self.masks[line % MASKS]
    }

    pub fn open_lines(&self) -> LineSet {
        self.now.open
    }

    /// Returns an open line with no free square, or else one with a single free square.
    pub fn urgent_line(&self) -> Option<usize> {
        let Snapshot { open, tight, empty, .. } = self.now;
        let first = |lines: LineSet| match (lines.rows & open.rows, lines.columns & open.columns) {
            (0, 0) => None,
            (0, columns) => Some(FIRST_COLUMN + columns.trailing_zeros() as usize),
            (rows, _) => Some(rows.trailing_zeros() as usize),
        };
        first(empty).or_else(|| first(tight))
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot { removed: self.trail.len(), ..self.now }
    }

    pub fn restore(&mut self, snapshot: Snapshot) {
        for index in snapshot.removed..self.trail.len() {
            self.flip(self.trail[index]);
        }
        self.trail.truncate(snapshot.removed);
        self.now = snapshot;
    }

    pub fn rule_out(&mut self, place: Place) {
        if self.along(place.row.into()) >> place.column & 1 == 1 {
            self.remove(place);
        }
    }

    pub fn put_queen(&mut self, place @ Place { row, column }: Place) {
        self.now.open.rows &= !(1 << row);
        self.now.open.columns &= !(1 << column);
        let [own_row, own_column, falling, rising] = place.lines();
        self.clear(own_row, |other| Place { row, column: other });
        self.clear(own_column, |other| Place { row: other, column });
        self.clear(falling, |other| Place { row: row + column - other, column: other });
        self.clear(rising, |other| Place { row: row + other - column, column: other });
    }

    fn clear(&mut self, line: usize, place_of_bit: impl Fn(u8) -> Place) {
        let mut rest = self.along(line);
        while rest != 0 {
            self.remove(place_of_bit(rest.trailing_zeros() as u8));
            rest &= rest - 1;
        }
    }

    #[inline(always)]
    fn remove(&mut self, place @ Place { row, column }: Place) {
        self.flip(place);
        self.trail.push(place);
        let in_row = self.along(row.into());
        let in_column = self.along(FIRST_COLUMN + usize::from(column));
        let has_at_most_one = |free: u64| free & free.wrapping_sub(1) == 0;
        self.now.tight.rows |= u64::from(has_at_most_one(in_row)) << row;
        self.now.tight.columns |= u64::from(has_at_most_one(in_column)) << column;
        self.now.empty.rows |= u64::from(in_row == 0) << row;
        self.now.empty.columns |= u64::from(in_column == 0) << column;
    }

    #[inline(always)]
    fn flip(&mut self, place @ Place { row, column }: Place) {
        let [own_row, own_column, falling, rising] = place.lines();
        self.masks[own_row] ^= 1 << column;
        self.masks[own_column] ^= 1 << row;
        self.masks[falling] ^= 1 << column;
        self.masks[rising] ^= 1 << column;
    }
}

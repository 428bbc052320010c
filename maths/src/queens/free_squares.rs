//! The squares that are still free, seen along every line, with a trail to undo their removal.

/// A row and a column.
pub type Place = [u8; 2];
/// A bit for each row, and a bit for each column.
pub type LineSet = [u64; 2];

/// Where the masks of rows, columns, falling and rising diagonals start.
const FIRST_MASK: [usize; 4] = [0, 64, 128, 256];

/// All that is needed to come back to an earlier state.
#[derive(Clone, Copy, Default)]
pub struct Mark {
    removed: usize,
    /// Without a queen.
    open: LineSet,
    /// With at most one free square.
    tight: LineSet,
    /// With none.
    empty: LineSet,
}

pub struct FreeSquares {
    /// A column's bits are rows; those of every other line are columns.
    masks: [u64; 512],
    trail: Vec<Place>,
    now: Mark,
}

impl FreeSquares {
    /// `n` is 1 to 64.
    pub fn new(n: u8) -> Self {
        let all = [u64::MAX >> (64 - n); 2];
        let now = Mark { open: all, tight: if n == 1 { all } else { [0; 2] }, ..Mark::default() };
        let mut squares = Self { masks: [0; 512], trail: Vec::new(), now };
        (0..n).for_each(|row| (0..n).for_each(|column| squares.flip([row, column])));
        squares
    }

    /// Rows are lines 0 to 63, and columns lines 64 to 127.
    pub fn along(&self, line: usize) -> u64 {
        self.masks[line % 512]
    }

    pub fn open_lines(&self) -> LineSet {
        self.now.open
    }

    /// An open line with no free square, or else one with a single one.
    pub fn urgent_line(&self) -> Option<usize> {
        let Mark { open, tight, empty, .. } = self.now;
        let first = |[rows, columns]: LineSet| match (rows & open[0], columns & open[1]) {
            (0, 0) => None,
            (0, columns) => Some(64 + columns.trailing_zeros() as usize),
            (rows, _) => Some(rows.trailing_zeros() as usize),
        };
        first(empty).or_else(|| first(tight))
    }

    pub fn mark(&self) -> Mark {
        Mark { removed: self.trail.len(), ..self.now }
    }

    pub fn return_to(&mut self, mark: Mark) {
        for index in mark.removed..self.trail.len() {
            self.flip(self.trail[index]);
        }
        self.trail.truncate(mark.removed);
        self.now = mark;
    }

    pub fn rule_out(&mut self, place @ [row, column]: Place) {
        if self.along(row.into()) >> column & 1 == 1 {
            self.remove(place);
        }
    }

    pub fn put_queen(&mut self, place @ [row, column]: Place) {
        self.now.open[0] &= !(1 << row);
        self.now.open[1] &= !(1 << column);
        let [own_row, own_column, falling, rising] = lines_through(place);
        self.clear(own_row, |other| [row, other]);
        self.clear(own_column, |other| [other, column]);
        self.clear(falling, |other| [row + column - other, other]);
        self.clear(rising, |other| [row + other - column, other]);
    }

    fn clear(&mut self, line: usize, place_of: impl Fn(u8) -> Place) {
        let mut rest = self.along(line);
        while rest != 0 {
            self.remove(place_of(rest.trailing_zeros() as u8));
            rest &= rest - 1;
        }
    }

    #[inline(always)]
    fn remove(&mut self, place: Place) {
        self.flip(place);
        self.trail.push(place);
        for kind in 0..2 {
            let left = self.along(FIRST_MASK[kind] + usize::from(place[kind]));
            self.now.tight[kind] |= u64::from(left & left.wrapping_sub(1) == 0) << place[kind];
            self.now.empty[kind] |= u64::from(left == 0) << place[kind];
        }
    }

    #[inline(always)]
    fn flip(&mut self, place @ [row, column]: Place) {
        let [own_row, own_column, falling, rising] = lines_through(place);
        self.masks[own_row] ^= 1 << column;
        self.masks[own_column] ^= 1 << row;
        self.masks[falling] ^= 1 << column;
        self.masks[rising] ^= 1 << column;
    }
}

fn lines_through([row, column]: Place) -> [usize; 4] {
    let (row, column) = (usize::from(row & 63), usize::from(column & 63));
    [row, FIRST_MASK[1] + column, FIRST_MASK[2] + row + column, FIRST_MASK[3] + row + 63 - column]
}

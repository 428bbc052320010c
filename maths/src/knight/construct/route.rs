//! Describes a long sequence of squares by a few short ones that are chained and repeated.

use std::ops::{Add, Mul, Range, Sub};

/// Holds the coordinates of a square, or the offset between two squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

pub const RIGHT: Point = Point { x: 1, y: 0 };
pub const UP: Point = Point { x: 0, y: 1 };

impl Point {
    pub fn is_a_move_from(self, other: Self) -> bool {
        matches!((self.x.abs_diff(other.x), self.y.abs_diff(other.y)), (1, 2) | (2, 1))
    }

    fn each(self, other: Self, combine: impl Fn(i32, i32) -> i32) -> Self {
        Self { x: combine(self.x, other.x), y: combine(self.y, other.y) }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.each(other, i32::add)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.each(other, i32::sub)
    }
}

impl Mul<i32> for Point {
    type Output = Self;

    fn mul(self, factor: i32) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

/// Holds a sequence of squares as a tree of chained and repeated parts.
#[derive(Clone, Debug)]
pub struct Route {
    len: u64,
    /// The lower left corner of the smallest box round all squares. `high` is the upper right one.
    low: Point,
    high: Point,
    shape: Shape,
}

#[derive(Clone, Debug)]
enum Shape {
    Squares(Vec<Point>),
    Chain(Vec<Route>),
    /// Copy number `i` is `part` moved by `shift + stride * i`.
    Repeat {
        part: Box<Route>,
        shift: Point,
        stride: Point,
    },
}

impl Route {
    fn new(len: u64, corners: &mut dyn Iterator<Item = Point>, shape: Shape) -> Self {
        let first = corners.next().unwrap_or_default();
        let (low, high) = corners.fold((first, first), |(low, high), corner| {
            (low.each(corner, i32::min), high.each(corner, i32::max))
        });
        Self { len, low, high, shape }
    }

    /// Returns the route along these squares.
    pub fn squares(squares: &[Point]) -> Self {
        Self::new(squares.len() as u64, &mut squares.iter().copied(), Shape::Squares(squares.to_vec()))
    }

    /// Returns the route that takes these parts one after the other.
    pub fn chain(parts: Vec<Self>) -> Self {
        let corners: Vec<Point> = parts.iter().flat_map(|part| [part.low, part.high]).collect();
        Self::new(parts.iter().map(|part| part.len).sum(), &mut corners.into_iter(), Shape::Chain(parts))
    }

    /// Returns `times` copies of this route: the first moved by `shift`, and each further one by `stride` more.
    /// `stride` must run along one axis, and the route must be no longer than it on that axis.
    pub fn repeated(self, times: i32, shift: Point, stride: Point) -> Self {
        let last = shift + stride * (times - 1);
        let corners = [self.low + shift, self.high + shift, self.low + last, self.high + last];
        Self::new(
            self.len * times as u64,
            &mut corners.into_iter(),
            Shape::Repeat { part: Box::new(self), shift, stride },
        )
    }

    pub fn len(&self) -> u64 {
        self.len
    }

    /// Returns the lower left and upper right corners of the smallest box round all squares.
    pub fn bounds(&self) -> (Point, Point) {
        (self.low, self.high)
    }

    /// Visits the squares with these indices in order, each moved by `offset`.
    pub fn walk(&self, indices: Range<u64>, offset: Point, visit: &mut impl FnMut(Point)) {
        let mut walk_part = |part: &Self, first: u64, offset: Point| {
            if first < indices.end && indices.start < first + part.len {
                part.walk(
                    indices.start.saturating_sub(first)..(indices.end - first).min(part.len),
                    offset,
                    visit,
                );
            }
            first + part.len
        };
        match &self.shape {
            Shape::Chain(parts) => drop(parts.iter().fold(0, |first, part| walk_part(part, first, offset))),
            Shape::Repeat { part, shift, stride } => {
                for copy in indices.start / part.len..indices.end.div_ceil(part.len) {
                    walk_part(part, copy * part.len, offset + *shift + *stride * copy as i32);
                }
            }
            Shape::Squares(squares) => {
                squares[indices.start as usize..indices.end as usize]
                    .iter()
                    .for_each(|&square| visit(square + offset));
            }
        }
    }

    /// Returns the square with this index.
    pub fn at(&self, index: u64) -> Point {
        let mut found = Point::default();
        self.walk(index..index + 1, Point::default(), &mut |square| found = square);
        found
    }

    /// Returns the index of a square, if the route visits it.
    pub fn index_of(&self, square: Point) -> Option<u64> {
        if !(self.low.x..=self.high.x).contains(&square.x) || !(self.low.y..=self.high.y).contains(&square.y)
        {
            return None;
        }
        match &self.shape {
            Shape::Squares(squares) => {
                squares.iter().position(|&other| other == square).map(|index| index as u64)
            }
            Shape::Chain(parts) => {
                let mut first = 0;
                parts.iter().find_map(|part| {
                    first += part.len;
                    part.index_of(square).map(|index| first - part.len + index)
                })
            }
            Shape::Repeat { part, shift, stride } => {
                let within = square - *shift - part.low;
                let (distance, step) =
                    if stride.x == 0 { (within.y, stride.y) } else { (within.x, stride.x) };
                let copy = distance.div_euclid(step.abs()) * step.signum();
                part.index_of(square - *shift - *stride * copy).map(|index| copy as u64 * part.len + index)
            }
        }
    }

    /// Tells whether every square is a knight's move from the one before. All copies of a part are alike, so this
    /// takes no longer on a large board than on a small one.
    pub fn is_a_path(&self) -> bool {
        let is_joined = |index: u64| index == self.len || self.at(index).is_a_move_from(self.at(index - 1));
        match &self.shape {
            Shape::Squares(squares) => squares.windows(2).all(|pair| pair[0].is_a_move_from(pair[1])),
            Shape::Chain(parts) => {
                let mut end = 0;
                parts.iter().all(|part| {
                    end += part.len;
                    part.is_a_path() && is_joined(end)
                })
            }
            Shape::Repeat { part, .. } => part.is_a_path() && is_joined(part.len),
        }
    }
}

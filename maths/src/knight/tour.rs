//! Holds one tour, and looks up its squares and steps.

use super::construct::route::{Point, Route};
use super::construct::{arms, between};
use super::existence::NoTour;
use super::features::Features;
use super::search::find::find_tour;
use super::spec::{Ending, MAX_SIDE, TourSpec};
use crate::board::{Size, Square};
use std::ops::Range;

/// The most squares of a tour that is examined for symmetry and magic. Examining takes a walk over all of them.
const MOST_EXAMINED_SQUARES: u64 = 10_000;

/// Holds a knight's tour, whose steps count from 0. A built one takes a few kilobytes on any board.
#[derive(Clone, Debug)]
pub struct Tour {
    size: Size,
    /// The squares in order, with the x axis along the board's long side.
    route: Route,
}

impl Tour {
    /// Builds a tour of the whole board from this start.
    ///
    /// # Panics
    /// Panics if a side exceeds [`MAX_SIDE`], or the start is off the board.
    pub fn build(size: Size, start: Square, ending: Ending) -> Result<Self, NoTour> {
        Self::build_for(&TourSpec::new(size).with_ends(Some(start), None).with_ending(ending))
    }

    /// Builds a tour where that is possible, and otherwise searches for one as [`find_tour`] does, within its limits.
    pub fn find(spec: &TourSpec, report: &mut dyn FnMut(f64)) -> Result<Self, NoTour> {
        if spec.is_built() {
            Self::build_for(spec)
        } else {
            find_tour(spec, report).map(|squares| Self::along(spec.size, &squares))
        }
    }

    /// Builds a tour that meets the spec, and checks it.
    ///
    /// # Panics
    /// Panics if a side exceeds [`MAX_SIDE`], or [`TourSpec::is_built`] is false.
    pub fn build_for(spec: &TourSpec) -> Result<Self, NoTour> {
        let TourSpec { size, ending, .. } = *spec;
        let start = spec.start.filter(|&start| size.contains(start) && spec.is_built());
        let start = start.filter(|_| size.long_side() <= MAX_SIDE).expect("the spec was checked");
        if let Some(obstacle) = spec.obstacle() {
            return Err(NoTour::Impossible(obstacle));
        }
        let (width, height) = (size.long_side() as i32, size.short_side() as i32);
        let end = spec.end.filter(|&end| end != start);
        let route = match end {
            Some(end) => between::build(width, height, point(size, start), point(size, end)),
            None => arms::build(width, height, point(size, start), ending),
        };
        let is_sound = |tour: &Self| {
            tour.length() == size.area()
                && tour.route.bounds() == (Point::default(), Point { x: width - 1, y: height - 1 })
                && tour.route.is_a_path()
                && tour.square_at(0) == start
                && end.is_none_or(|end| tour.square_at(size.area() - 1) == end)
                && (ending == Ending::Open || tour.is_closed())
        };
        route.ok().map(|route| Self { size, route }).filter(is_sound).ok_or(NoTour::ConstructionFailed)
    }

    /// Returns the tour along these squares, which a search has found. It is held square by square.
    pub fn along(size: Size, squares: &[Square]) -> Self {
        let points: Vec<Point> = squares.iter().map(|&square| point(size, square)).collect();
        Self { size, route: Route::squares(&points) }
    }

    /// Returns the number of squares that the tour visits.
    pub fn length(&self) -> u64 {
        self.route.len()
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn is_closed(&self) -> bool {
        self.length() > 2 && self.route.at(0).is_a_move_from(self.route.at(self.length() - 1))
    }

    /// Returns what is special about the tour, or nothing if it is too long to examine.
    pub fn features(&self) -> Features {
        let is_short = self.length() <= MOST_EXAMINED_SQUARES;
        if is_short { Features::of(self.size, &self.squares(0..self.length())) } else { Features::default() }
    }

    /// Returns the square of a step, which must be less than the number of squares.
    pub fn square_at(&self, step: u64) -> Square {
        self.square(self.route.at(step))
    }

    /// Returns the step that visits a square, or `None` for a hole or a square off the board.
    pub fn step_at(&self, square: Square) -> Option<u64> {
        self.size.contains(square).then(|| self.route.index_of(point(self.size, square)))?
    }

    /// Visits the squares of these steps in order, far faster than looking each one up.
    pub fn walk(&self, steps: Range<u64>, mut visit: impl FnMut(Square)) {
        self.route.walk(steps, Point::default(), &mut |point| visit(self.square(point)));
    }

    /// Returns the squares of these steps, in order.
    pub fn squares(&self, steps: Range<u64>) -> Vec<Square> {
        let mut squares = Vec::new();
        self.walk(steps, |square| squares.push(square));
        squares
    }

    fn square(&self, Point { x, y }: Point) -> Square {
        let (column, row) = if is_transposed(self.size) { (y, x) } else { (x, y) };
        Square::new(column as u64, row as u64)
    }
}

fn is_transposed(size: Size) -> bool {
    size.rows() > size.columns()
}

fn point(size: Size, Square { column, row }: Square) -> Point {
    let (x, y) = if is_transposed(size) { (row, column) } else { (column, row) };
    Point { x: x as i32, y: y as i32 }
}

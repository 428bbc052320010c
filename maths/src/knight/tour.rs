use super::route::{Point, Route};
use super::{Obstacle, construction, obstacle};
use crate::board::{Size, Square};
use std::ops::Range;

pub const MAX_SIDE: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The tour may end anywhere.
    Open,
    /// The last square is a knight's move from the first.
    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoTour {
    Impossible(Obstacle),
    /// Nothing rules a tour out, yet none was built. No such case is known.
    ConstructionFailed,
}

/// A knight's tour. It takes a few kilobytes on any board. Steps count from 0.
#[derive(Clone, Debug)]
pub struct Tour {
    size: Size,
    /// Its x axis runs along the long side.
    route: Route,
}

impl Tour {
    /// # Panics
    /// If a side exceeds [`MAX_SIDE`], or the start is off the board.
    pub fn build(size: Size, start: Square, ending: Ending) -> Result<Self, NoTour> {
        assert!(size.long_side() <= MAX_SIDE && size.contains(start), "the board and the start were checked");
        if let Some(obstacle) = obstacle(size, start, ending) {
            return Err(NoTour::Impossible(obstacle));
        }
        let (width, height) = (size.long_side() as i32, size.short_side() as i32);
        let tour =
            construction::build(width, height, point(size, start), ending).map(|route| Self { size, route });
        let is_sound = |tour: &Self| {
            tour.route.len() == size.area()
                && tour.route.bounds() == (Point::default(), Point { x: width - 1, y: height - 1 })
                && tour.route.is_a_ride()
                && tour.square_at(0) == start
                && (ending == Ending::Open || tour.is_closed())
        };
        tour.ok().filter(is_sound).ok_or(NoTour::ConstructionFailed)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn is_closed(&self) -> bool {
        self.route.at(0).is_a_move_from(self.route.at(self.route.len() - 1))
    }

    /// `step` must be less than the number of squares.
    pub fn square_at(&self, step: u64) -> Square {
        self.square(self.route.at(step))
    }

    /// `None` off the board.
    pub fn step_at(&self, square: Square) -> Option<u64> {
        self.size.contains(square).then(|| self.route.index_of(point(self.size, square)))?
    }

    /// Visits the squares of these steps in order, far faster than looking each one up.
    pub fn walk(&self, steps: Range<u64>, mut visit: impl FnMut(Square)) {
        self.route.walk(steps, Point::default(), &mut |point| visit(self.square(point)));
    }

    fn square(&self, Point { x, y }: Point) -> Square {
        let (column, row) = if is_upright(self.size) { (y, x) } else { (x, y) };
        Square::new(column as u64, row as u64)
    }
}

fn is_upright(size: Size) -> bool {
    size.rows() > size.columns()
}

fn point(size: Size, Square { column, row }: Square) -> Point {
    let (x, y) = if is_upright(size) { (row, column) } else { (column, row) };
    Point { x: x as i32, y: y as i32 }
}

//! Works out which area of a large board the overview shows. A *place* is measured in squares from the bottom left of
//! the board, and a *fraction* in shares of the picture from its bottom left.

use maths::board::{Size, Square};
use std::cell::Cell;
use std::rc::Rc;

const LONG_SIDE_PIXELS: f64 = 360.0;
/// The largest ratio of the picture's sides. A thinner board is stretched, or it would be a hairline.
const FLATTEST: f64 = 4.0;
/// The number of squares along the picture's long side at the closest zoom.
const CLOSEST_SPAN: f64 = 16.0;

/// Holds a horizontal and a vertical value.
pub type Pair = [f64; 2];

fn each(value: impl Fn(usize) -> f64) -> Pair {
    [value(0), value(1)]
}

/// Clamps a value. `f64::clamp` would link the float formatter, 7 kB gzipped, for its panic message.
pub fn clamped(value: f64, lowest: f64, highest: f64) -> f64 {
    value.max(lowest).min(highest)
}

pub fn centre_of(square: Square) -> Pair {
    [square.column as f64 + 0.5, square.row as f64 + 0.5]
}

/// Remembers where the user has panned and zoomed to. A panel's model keeps it, so that it outlasts the picture.
#[derive(Clone, PartialEq)]
pub struct Viewport(pub(super) Rc<Cell<Projection>>);

impl Viewport {
    pub fn whole(size: Size) -> Self {
        Self(Rc::new(Cell::new(Projection::whole(size))))
    }
}

/// Maps between the places of a board and the picture, at one zoom and pan.
#[derive(Clone, Copy, PartialEq)]
pub struct Projection {
    sides: Pair,
    pub pixels: Pair,
    /// The place at the picture's bottom left corner.
    corner: Pair,
    squares_per_pixel: f64,
}

impl Projection {
    pub fn whole(size: Size) -> Self {
        let sides = [size.columns() as f64, size.rows() as f64];
        let pixels = each(|axis| {
            (LONG_SIDE_PIXELS * clamped(sides[axis] / sides[1 - axis], 1.0 / FLATTEST, 1.0)).round()
        });
        Self { sides, pixels, corner: [0.0; 2], squares_per_pixel: f64::MAX }.zoomed(1.0, [0.0; 2])
    }

    /// Returns how many columns and rows are in view.
    pub fn span(&self) -> Pair {
        each(|axis| (self.squares_per_pixel * self.pixels[axis]).min(self.sides[axis]))
    }

    pub fn is_whole(&self) -> bool {
        self.zoomed(0.0, [0.0; 2]).squares_per_pixel == self.squares_per_pixel
    }

    /// Returns the place at these fractions of the picture's width and height.
    pub fn place(&self, fraction: Pair) -> Pair {
        each(|axis| self.corner[axis] + fraction[axis] * self.span()[axis])
    }

    /// Returns the fractions of the picture's width and height at which a place lies.
    pub fn fraction(&self, place: Pair) -> Pair {
        each(|axis| (place[axis] - self.corner[axis]) / self.span()[axis])
    }

    /// Returns the square of the board that is nearest to a place.
    pub fn square(&self, place: Pair) -> Square {
        let [column, row] = each(|axis| clamped(place[axis], 0.0, self.sides[axis] - 1.0));
        Square::new(column as u64, row as u64)
    }

    /// Returns the view moved so that `place` lies at `fraction`, as far as the edges allow.
    pub fn pinning(self, place: Pair, fraction: Pair) -> Self {
        let span = self.span();
        let corner = each(|axis| {
            clamped(place[axis] - fraction[axis] * span[axis], 0.0, self.sides[axis] - span[axis])
        });
        Self { corner, ..self }
    }

    /// Returns the view centred on a place, unless that is in view already.
    pub fn showing(self, place: Pair) -> Self {
        let is_in_view = self.fraction(place).iter().all(|fraction| (0.0..=1.0).contains(fraction));
        if is_in_view { self } else { self.pinning(place, [0.5; 2]) }
    }

    /// Returns the view zoomed in by `factor`, with the place at `fraction` kept where it is. A factor of 0 gives the
    /// whole board.
    pub fn zoomed(self, factor: f64, fraction: Pair) -> Self {
        let farthest = (self.sides[0] / self.pixels[0]).max(self.sides[1] / self.pixels[1]);
        let squares_per_pixel =
            (self.squares_per_pixel / factor).max(CLOSEST_SPAN / LONG_SIDE_PIXELS).min(farthest);
        Self { squares_per_pixel, ..self }.pinning(self.place(fraction), fraction)
    }
}

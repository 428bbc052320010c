//! Follows a swipe over several squares, by mouse or finger.

use super::grid::{find_square, square_of};
use crate::platform::is_within;
use maths::board::{Size, Square};
use std::cell::RefCell;
use web_sys::{Element, PointerEvent};
use yew::TargetCast;

/// The radius, in squares, of the diamond within which a square is touched. So a swipe along a diagonal misses the
/// corners of the squares beside it.
const RADIUS: f64 = 0.6;
/// The length, in squares, of the shortest swipe. A pointer that has moved less has made a shaky click.
const SHORTEST: f64 = 0.5;
/// The number of points that are tested between two pointer events, since a fast pointer skips squares.
const SAMPLES: u32 = 64;
/// The attribute that marks the squares swiped over so far.
const SWIPED: &str = "data-swept";

/// Holds a distance right and up from the centre of the first square, in squares.
type Point = (f64, f64);

/// Holds a swipe that is under way.
struct Swipe {
    table: Element,
    first: Element,
    origin: Point,
    latest: Point,
    squares: Vec<Square>,
}

fn point_of(event: &PointerEvent, first: &Element) -> Point {
    let bounds = first.get_bounding_client_rect();
    let right = (f64::from(event.client_x()) - bounds.left()) / bounds.width() - 0.5;
    let up = (bounds.bottom() - f64::from(event.client_y())) / bounds.height() - 0.5;
    (right, up)
}

impl Swipe {
    fn begin(event: &PointerEvent, size: Size) -> Option<Self> {
        let target: Element = event.target_unchecked_into();
        let square = square_of(&target, size).filter(|_| !is_within(&target, ".draggable .piece"))?;
        let table = target.closest("table").ok()??;
        let first: Element = find_square(&table, square)?.into();
        let origin = point_of(event, &first);
        Some(Self { table, first, origin, latest: origin, squares: vec![square] })
    }

    /// Adds the squares that the pointer has touched since the last event.
    fn extend(&mut self, event: &PointerEvent, size: Size) {
        let (from, to) = (self.latest, point_of(event, &self.first));
        if self.squares.len() == 1
            && (to.0 - self.origin.0).abs().max((to.1 - self.origin.1).abs()) < SHORTEST
        {
            return;
        }
        self.latest = to;
        for sample in 1..=SAMPLES {
            let share = f64::from(sample) / f64::from(SAMPLES);
            let (right, up) = (from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1));
            let is_touched = (right - right.round()).abs() + (up - up.round()).abs() <= RADIUS;
            let square = self.squares[0].moved((right.round() as i64, up.round() as i64));
            let is_new =
                |square: &Square| is_touched && size.contains(*square) && !self.squares.contains(square);
            self.squares.extend(square.filter(is_new));
        }
        if self.squares.len() > 1 {
            // This also keeps the release from being a click on a square.
            let _ = self.table.set_pointer_capture(event.pointer_id());
            self.show(true);
        }
    }

    fn show(&self, is_shown: bool) {
        for td in self.squares.iter().filter_map(|&square| find_square(&self.table, square)) {
            let _ = td.toggle_attribute_with_force(SWIPED, is_shown);
        }
    }
}

/// Follows the swipes on one board.
#[derive(Default)]
pub struct Swiping(RefCell<Option<Swipe>>);

impl Swiping {
    /// Takes each pointer event. Returns the squares, in their order, when a swipe ends.
    pub fn follow(&self, event: &PointerEvent, size: Size) -> Option<Vec<Square>> {
        let mut swipe = self.0.borrow_mut();
        match event.type_().as_str() {
            _ if !event.is_primary() => {}
            "pointerdown" if event.button() == 0 => *swipe = Swipe::begin(event, size),
            "pointermove" if event.buttons() != 0 => swipe.as_mut()?.extend(event, size),
            kind => {
                let ended = swipe.take()?;
                ended.show(false);
                return (kind == "pointerup" && ended.squares.len() > 1).then_some(ended.squares);
            }
        }
        None
    }
}

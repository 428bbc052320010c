//! Moves pieces: lets them glide to a new square, or be dragged there by mouse or finger.

use super::grid::{PieceChanges, find_square, square_of};
use crate::platform::{document, find, is_within, screen, set_css_variable};
use maths::board::{Size, Square};
use std::cell::{Cell, RefCell};
use web_sys::{Element, HtmlElement, PointerEvent};
use yew::TargetCast;

/// The distance in pixels that a pointer must move to lift a piece.
const LIFTING_DISTANCE: i32 = 5;
/// The distance in pixels within which a drag that ends on its own square counts as a shaky click.
const SHAKING_DISTANCE: i32 = 15;
const GLIDE_MS: u32 = 180;

/// Lets a piece that has moved glide, and one that is new grow. Where several are new, none does.
pub fn animate(squares: &Element, PieceChanges { left, entered }: &PieceChanges) -> Option<()> {
    let &[to] = &entered[..] else { return None };
    let keyframes = match left[..] {
        [from] => {
            let (right, down) = (from.column as i64 - to.column as i64, to.row as i64 - from.row as i64);
            // On its way, it must not catch a click that is meant for the square under it.
            format!(
                r#"{{"translate": ["{right}00% {down}00%", "0 0"], "pointerEvents": ["none", "none"], "easing": "ease-out"}}"#
            )
        }
        _ => r#"{"scale": [0.6, 1]}"#.into(),
    };
    screen::animate(&find(&find_square(squares, to)?.into(), ".piece")?, &keyframes, GLIDE_MS);
    Some(())
}

/// Describes a piece that a pointer holds.
struct Grip {
    piece: HtmlElement,
    from: Square,
    /// The point at which the pointer went down.
    origin: (i32, i32),
    /// The furthest that the pointer has been from that point, in pixels.
    reach: i32,
}

/// Follows the dragging of a piece on one board.
#[derive(Default)]
pub struct Dragging {
    grip: RefCell<Option<Grip>>,
    /// Is true if the next click must be ignored, since the browser also reports the end of a drag as a click.
    pub is_click_spent: Cell<bool>,
    /// Is true if a piece was just dragged to its square, and so need not glide there.
    pub has_just_dropped: Cell<bool>,
}

impl Dragging {
    /// Takes each pointer event. Returns the two squares when a piece is dropped on another square.
    pub fn follow(&self, event: &PointerEvent, size: Size) -> Option<(Square, Square)> {
        match event.type_().as_str() {
            _ if !event.is_primary() => {}
            "pointerdown" => self.take_hold(event, size),
            "pointermove" if event.buttons() != 0 => self.carry(event),
            "pointerup" => return self.drop_piece(event, size),
            _ => drop(self.let_go()),
        }
        None
    }

    fn take_hold(&self, event: &PointerEvent, size: Size) {
        self.is_click_spent.set(false);
        self.has_just_dropped.set(false);
        let piece: HtmlElement = event.target_unchecked_into();
        let from = square_of(&piece, size).filter(|_| event.button() == 0 && is_within(&piece, ".piece"));
        let origin = (event.client_x(), event.client_y());
        self.grip.replace(from.map(|from| Grip { piece, from, origin, reach: 0 }));
    }

    fn carry(&self, event: &PointerEvent) {
        let mut grip = self.grip.borrow_mut();
        let Some(Grip { piece, origin, reach, .. }) = grip.as_mut() else { return };
        let (right, down) = (event.client_x() - origin.0, event.client_y() - origin.1);
        *reach = (*reach).max(right.abs()).max(down.abs());
        if *reach >= LIFTING_DISTANCE {
            let _ = piece.set_pointer_capture(event.pointer_id());
            let _ = piece.set_attribute("data-carried", "");
            set_css_variable(piece, "--pixels-right", right.into());
            set_css_variable(piece, "--pixels-down", down.into());
        }
    }

    /// Ends the grip, and returns it if it had lifted its piece.
    fn let_go(&self) -> Option<Grip> {
        let grip = self.grip.take().filter(|grip| grip.reach >= LIFTING_DISTANCE)?;
        let _ = grip.piece.remove_attribute("data-carried");
        Some(grip)
    }

    fn drop_piece(&self, event: &PointerEvent, size: Size) -> Option<(Square, Square)> {
        let Grip { from, reach, .. } = self.let_go()?;
        let under_pointer = document().element_from_point(event.client_x() as f32, event.client_y() as f32);
        let to = under_pointer.and_then(|element| square_of(&element, size));
        self.is_click_spent.set(to != Some(from) || reach > SHAKING_DISTANCE);
        let to = to.filter(|&to| to != from)?;
        self.has_just_dropped.set(true);
        Some((from, to))
    }
}

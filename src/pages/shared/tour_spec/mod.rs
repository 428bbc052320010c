//! Provides what the knight's pages share: the fields, the words and the board for a tour's holes and ends.

mod editor;
mod texts;

pub use editor::{Click, Editor};
pub use texts::{SpecTexts, own_worker_error_text};

use crate::pages::framework::descriptor::{Carried, Field, FieldContent, FieldKind};
use crate::ui::components::board::{BoardProps, Cell};
use crate::ui::texts::CommonTexts;
use locale::Lang;
use maths::board::Square;
use maths::knight::{Ending, TourSpec};
use requests::{HOLES, MOVES};

/// The knight's search budget for one slice. It takes about as long as that of the queens.
pub const KNIGHT_BUDGET: u32 = 10_000;

pub const ANY_START: Field = Field::text("start", Lang::start_square, "", FieldContent::Square);
pub const END: Field = Field::text("end", Lang::end_square, "", FieldContent::Square);
pub const CLOSED: Field = Field { name: "closed", label: Lang::closed, kind: FieldKind::Switch };
pub const HOLE_LIST: Field = Field::text(HOLES, Lang::holes, "", FieldContent::Squares);

pub const CARRIED_HOLES: Carried = Carried::as_it_is(HOLES);
pub const CARRIED_START: Carried = Carried::as_it_is("start");
pub const CARRIED_FIRST_MOVE: Carried = Carried { from: MOVES, to: "start" };
pub const CARRIED: &[Carried] = &[
    CARRIED_START,
    CARRIED_FIRST_MOVE,
    Carried::as_it_is("end"),
    Carried::as_it_is("closed"),
    CARRIED_HOLES,
];

// These are the queries of well-known shapes.
pub const SMALL_CROSS: &str = "board=4x4&holes=a1,d1,a4,d4";
pub const LARGE_CROSS: &str = "board=6x6&closed=1&holes=a1,b1,e1,f1,a2,b2,e2,f2,a5,b5,e5,f5,a6,b6,e6,f6";
pub const MUTILATED_CHESSBOARD: &str = "board=8x8&holes=a1,h8";
pub const RING: &str = "board=3x3&holes=b2";

/// Returns the cell for a square of a whole tour of `length` steps. A square without a step is a hole.
pub fn tour_cell(t: Lang, step: Option<u64>, length: u64) -> Cell {
    let mark = match step {
        None => Some(Cell::hole_mark(t)),
        Some(1) => Some(("start", t.first_square())),
        Some(step) => (step == length).then(|| ("end", t.last_square())),
    };
    Cell { step, mark, ..Cell::default() }
}

/// Returns the mark of a square that is a hole, the given start or the given end.
pub fn mark(t: Lang, spec: &TourSpec, square: Square) -> Option<(&'static str, &'static str)> {
    match Some(square) {
        _ if spec.is_hole(square) => Some(Cell::hole_mark(t)),
        start if start == spec.start => Some(("start", t.first_square())),
        end if end == spec.end => Some(("end", t.last_square())),
        _ => None,
    }
}

/// Returns the board of a spec. `plain_cell` gives the cells of the squares without a [`mark`].
pub fn board(
    t: Lang,
    spec: &TourSpec,
    caption: String,
    plain_cell: impl Fn(Square) -> Cell + 'static,
) -> BoardProps {
    let shown = spec.clone();
    let cell = move |square| match mark(t, &shown, square) {
        None => plain_cell(square),
        mark => Cell { mark, ..Cell::default() },
    };
    BoardProps { entry: spec.anchor(), ..BoardProps::new(t, spec.size, caption.into(), cell.into()) }
}

/// Returns a file name without its extension, such as `knight-8x8-a1-to-h1-closed-holes`.
pub fn file_stem(spec: &TourSpec) -> String {
    let parts = [
        Some(format!("knight-{}", spec.size)),
        spec.start.map(|start| start.to_string()),
        spec.end.map(|end| format!("to-{end}")),
        (spec.ending == Ending::Closed).then(|| "closed".into()),
        (!spec.holes().is_empty()).then(|| HOLES.into()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("-")
}

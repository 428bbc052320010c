//! Builds a tour from a core block that holds the start, and arms of equal blocks round it.
//!
//! For example, 26 × 20 from h8 is cut like this. The arms up and down have arms of their own.
//!
//! ```text
//!       6       8       6     6
//!    +-----+---------+-----+-----+
//!  6 |  <  |    ^    |  >  :  >  |
//!    +-----+---------+-----+-----+
//!  8 |  <  |  core   |  >  :  >  |
//!    +-----+---------+-----+-----+
//!  6 |  <  |    v    |  >  :  >  |
//!    +-----+---------+-----+-----+
//! ```
//!
//! The knight goes out along an arm through a part of each block, turns in the last one, and comes home
//! through the rest. It enters and leaves every block at the same two squares, its gate:
//!
//! ```text
//!          across
//!             2 | . H . . . . | . H . . . . |
//!    core     1 | . . . . . . | . . . . . . |     O: entered on the way out
//!             0 | O . . . . . | O . . . . . |     H: left on the way home
//!        along    0 1 2 3 4 5
//! ```
//!
//! So a block sees the rest of its arm as one detour, from the next block's O to its H. All blocks but
//! the last have the same path, and two small searches settle an arm of any length.

use super::block::{Block, Detour, Failure, Goal, Leg, SEARCH_LIMIT};
use super::route::{Point, RIGHT, Route, UP};
use crate::knight::spec::Ending;

/// Locates a square in an arm's block, counted from the edge nearest to the core and from the left or lower side.
#[derive(Clone, Copy)]
struct Offset {
    along: i32,
    across: i32,
}

/// Holds the squares at which the knight enters and leaves each block of an arm.
struct Gate {
    entry: Offset,
    exit: Offset,
}

/// Says how a board is cut up, which depends on its short side.
pub struct Pattern {
    /// The length of an arm's blocks, measured along the arm.
    block_length: i32,
    smallest_core: i32,
    /// The distance that the start keeps from the core's left or lower edge, where the board allows.
    margin: i32,
    /// The gates of an arm, one for each path through it.
    gates: &'static [Gate],
}

const THREE_WIDE: Pattern = Pattern {
    block_length: 4,
    smallest_core: 9,
    margin: 3,
    gates: &[Gate { entry: Offset { along: 0, across: 0 }, exit: Offset { along: 0, across: 1 } }],
};
/// The pattern for a board of four lines. Its tour covers one half of the squares first, and so passes through each
/// arm twice.
const FOUR_WIDE: Pattern = Pattern {
    block_length: 4,
    smallest_core: 6,
    margin: 1,
    gates: &[
        Gate { entry: Offset { along: 0, across: 0 }, exit: Offset { along: 0, across: 1 } },
        Gate { entry: Offset { along: 0, across: 3 }, exit: Offset { along: 0, across: 2 } },
    ],
};
const WIDE: Pattern = Pattern {
    block_length: BLOCK_LENGTH,
    smallest_core: BLOCK_LENGTH,
    margin: 0,
    gates: &[Gate { entry: Offset { along: 0, across: 0 }, exit: Offset { along: 1, across: 2 } }],
};
/// The usual pattern for a wide board, and the same cut with other gates for a tour whose ends stand in the way of
/// the usual one.
pub const WIDE_PATTERNS: [Pattern; 3] = [
    WIDE,
    Pattern {
        gates: &[Gate { entry: Offset { along: 0, across: 5 }, exit: Offset { along: 1, across: 3 } }],
        ..WIDE
    },
    Pattern {
        gates: &[Gate { entry: Offset { along: 0, across: 2 }, exit: Offset { along: 0, across: 3 } }],
        ..WIDE
    },
];

/// The length of an arm's blocks on a board with both sides from 5.
pub const BLOCK_LENGTH: i32 = 6;

/// Says how one side of the board is divided: into whole blocks, the core, and whole blocks again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cut {
    pub blocks_before: i32,
    pub core_length: i32,
    pub blocks_after: i32,
}

impl Pattern {
    /// Divides a side of this length so that the core holds the coordinate `start`.
    pub fn cut(&self, side: i32, start: i32) -> Cut {
        let blocks = (side - self.smallest_core).max(0) / self.block_length;
        let blocks_before = ((start - self.margin).max(0) / self.block_length).min(blocks);
        Cut {
            blocks_before,
            core_length: side - blocks * self.block_length,
            blocks_after: blocks - blocks_before,
        }
    }
}

/// Describes a row or column of equal blocks.
#[derive(Clone, Copy)]
struct Arm {
    first: Block,
    blocks: i32,
    /// The offset that leads one square further from the core.
    outward: Point,
    /// The square of the first block from which an [`Offset`] counts.
    origin: Point,
}

impl Arm {
    fn is_vertical(self) -> bool {
        self.outward.x == 0
    }

    /// Returns the gate's squares in the first block.
    fn locate(self, gate: &Gate) -> Detour {
        let sideways = if self.is_vertical() { RIGHT } else { UP };
        let square = |offset: Offset| self.origin + self.outward * offset.along + sideways * offset.across;
        Detour { entry: square(gate.entry), exit: square(gate.exit) }
    }
}

/// Builds a tour from `start`. The board must be at least as wide as it is high.
pub fn build(width: i32, height: i32, start: Point, ending: Ending) -> Result<Route, Failure> {
    let pattern = match height {
        3 => &THREE_WIDE,
        4 => &FOUR_WIDE,
        _ => &WIDE,
    };
    let columns = pattern.cut(width, start.x);
    let rows = pattern.cut(height, start.y);
    let corner = Point { x: columns.blocks_before, y: rows.blocks_before } * pattern.block_length;
    let core = Block { corner, width: columns.core_length, height: rows.core_length };
    path_with_arms(pattern, core, [columns, rows], start, Goal::of(start, ending), SEARCH_LIMIT)
}

/// Returns a path from `start` to the goal that covers the core, and the blocks that the two cuts have round it.
pub fn path_with_arms(
    pattern: &'static Pattern,
    core: Block,
    [columns, rows]: [Cut; 2],
    start: Point,
    goal: Goal,
    search_limit: u32,
) -> Result<Route, Failure> {
    let builder = Builder { pattern, columns };
    let mut paths = builder.paths_beside(core, RIGHT, columns)?;
    paths.extend(builder.paths_beside(core, UP, rows)?);
    let legs = core.find_path(&|_| true, start, goal, &as_detours(&paths), search_limit)?;
    Ok(splice(legs, &paths))
}

fn as_detours(paths: &[Route]) -> Vec<Detour> {
    paths.iter().map(|path| Detour { entry: path.at(0), exit: path.at(path.len() - 1) }).collect()
}

/// Joins the legs, with the path of each detour between them. A detour without a path is left out.
fn splice(legs: Vec<Leg>, paths: &[Route]) -> Route {
    let mut parts = Vec::new();
    for leg in legs {
        parts.push(leg.route);
        parts.extend(leg.detour.and_then(|index| paths.get(index)).cloned());
    }
    Route::chain(parts)
}

/// Tells to which half a square of a board of four lines belongs. A half has the outer squares of one colour, and
/// the inner squares of the other.
fn half_of(square: Point) -> bool {
    ((square.x + square.y) % 2 == 0) == matches!(square.y, 1 | 2)
}

struct Builder {
    pattern: &'static Pattern,
    columns: Cut,
}

impl Builder {
    /// Returns the paths through the arms on both sides of `base` along one axis.
    fn paths_beside(&self, base: Block, axis: Point, cut: Cut) -> Result<Vec<Route>, Failure> {
        let length = self.pattern.block_length;
        let block =
            if axis == RIGHT { Block { width: length, ..base } } else { Block { height: length, ..base } };
        let before = Arm {
            first: block.moved(axis * -length),
            blocks: cut.blocks_before,
            outward: axis * -1,
            origin: base.corner - axis,
        };
        let after = Arm {
            first: block.moved(axis * cut.core_length),
            blocks: cut.blocks_after,
            outward: axis,
            origin: base.corner + axis * cut.core_length,
        };
        let mut paths = Vec::new();
        for arm in [before, after].into_iter().filter(|arm| arm.blocks > 0) {
            for gate in self.pattern.gates {
                paths.push(self.path_through(arm, arm.locate(gate))?);
            }
        }
        Ok(paths)
    }

    /// Returns the path that goes out through all blocks but the last, round the last, and home.
    fn path_through(&self, arm: Arm, gate: Detour) -> Result<Route, Failure> {
        let stride = arm.outward * self.pattern.block_length;
        let repeats = arm.blocks - 1;

        let to_last = stride * repeats;
        let last = arm.first.moved(to_last);
        let side_paths = self.side_paths(arm, last)?;
        let turn = splice(self.cross(last, gate.moved(to_last), &as_detours(&side_paths))?, &side_paths);
        if repeats == 0 {
            return Ok(turn);
        }

        let side_paths = self.side_paths(arm, arm.first)?;
        let mut detours = as_detours(&side_paths);
        let rest_of_arm = detours.len();
        detours.push(gate.moved(stride));
        let mut out = self.cross(arm.first, gate, &detours)?;
        let last_leg_out = out.iter().position(|leg| leg.detour == Some(rest_of_arm));
        let home = out.split_off(last_leg_out.ok_or(Failure::GaveUp)? + 1);
        Ok(Route::chain(vec![
            splice(out, &side_paths).repeated(repeats, Point::default(), stride),
            turn,
            splice(home, &side_paths).repeated(repeats, to_last - stride, stride * -1),
        ]))
    }

    /// Returns the paths left and right of a block in a vertical arm.
    fn side_paths(&self, arm: Arm, block: Block) -> Result<Vec<Route>, Failure> {
        if arm.is_vertical() { self.paths_beside(block, RIGHT, self.columns) } else { Ok(Vec::new()) }
    }

    /// Returns a path from the gate's entry to its exit, over the block's squares that belong to this gate.
    fn cross(&self, block: Block, gate: Detour, detours: &[Detour]) -> Result<Vec<Leg>, Failure> {
        let has_one_gate = self.pattern.gates.len() == 1;
        let includes = |square: Point| has_one_gate || half_of(square) == half_of(gate.entry);
        block.find_path(&includes, gate.entry, Goal::At(gate.exit), detours, SEARCH_LIMIT)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worked_example_holds() {
        assert_eq!(WIDE.cut(26, 7), Cut { blocks_before: 1, core_length: 8, blocks_after: 2 });
        assert_eq!(WIDE.cut(20, 7), Cut { blocks_before: 1, core_length: 8, blocks_after: 1 });
    }
}

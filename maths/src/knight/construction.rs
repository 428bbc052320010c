//! Builds a tour from a core block that holds the start, and arms of equal blocks round it.
//!
//! The knight rides out along an arm through a part of each block, turns in the last one, and comes
//! back through the rest. The arms up and down have arms left and right of their own.

use super::Ending;
use super::block::{Block, Detour, Failure, Goal, Legs};
use super::route::{Point, Route};

/// How a board is cut up, given its short side.
struct Pattern {
    /// The length of an arm's blocks.
    block: i32,
    smallest_core: i32,
    /// How far the start is kept from the core's left or lower edge, where the board allows.
    margin: i32,
    /// For each ride through an arm: where it enters and leaves the first block, as (along, across).
    gates: &'static [[(i32, i32); 2]],
}

const THREE_WIDE: Pattern = Pattern { block: 4, smallest_core: 9, margin: 3, gates: &[[(0, 0), (0, 1)]] };
/// A tour of four lines rides over one half of the squares first, so each arm is ridden twice.
const FOUR_WIDE: Pattern =
    Pattern { block: 4, smallest_core: 6, margin: 1, gates: &[[(0, 0), (0, 1)], [(0, 3), (0, 2)]] };
const WIDE: Pattern = Pattern { block: 6, smallest_core: 6, margin: 0, gates: &[[(0, 0), (1, 2)]] };

const RIGHT: Point = Point { x: 1, y: 0 };
const UP: Point = Point { x: 0, y: 1 };

/// One side of the board: whole blocks, the core, whole blocks.
#[derive(Clone, Copy)]
struct Cut {
    before: i32,
    core: i32,
    after: i32,
}

impl Pattern {
    fn cut(&self, side: i32, start: i32) -> Cut {
        let blocks = (side - self.smallest_core).max(0) / self.block;
        let before = ((start - self.margin).max(0) / self.block).min(blocks);
        Cut { before, core: side - blocks * self.block, after: blocks - before }
    }
}

struct Builder {
    pattern: &'static Pattern,
    columns: Cut,
}

/// The board must be at least as wide as it is high.
pub fn build(width: i32, height: i32, start: Point, ending: Ending) -> Result<Route, Failure> {
    let pattern = match height {
        3 => &THREE_WIDE,
        4 => &FOUR_WIDE,
        _ => &WIDE,
    };
    let (columns, rows) = (pattern.cut(width, start.x), pattern.cut(height, start.y));
    let corner = Point { x: columns.before, y: rows.before } * pattern.block;
    let core = Block { corner, width: columns.core, height: rows.core };
    let builder = Builder { pattern, columns };
    let mut arms = builder.arms(core, RIGHT, columns)?;
    arms.extend(builder.arms(core, UP, rows)?);
    Ok(splice(core.find_path(&|_| true, start, Goal::of(ending), &detours(&arms))?, &arms))
}

fn detours(arms: &[Route]) -> Vec<Detour> {
    arms.iter().map(|arm| [arm.at(0), arm.at(arm.len() - 1)]).collect()
}

/// Joins the legs with the arms between them.
fn splice(legs: Legs, arms: &[Route]) -> Route {
    let with_arm =
        |(leg, arm): (Route, Option<usize>)| [Some(leg), arm.and_then(|arm| arms.get(arm).cloned())];
    Route::chain(legs.into_iter().flat_map(with_arm).flatten().collect())
}

impl Builder {
    /// The rides through all blocks on both sides of `base` along one axis.
    fn arms(&self, base: Block, axis: Point, cut: Cut) -> Result<Vec<Route>, Failure> {
        let length = self.pattern.block;
        let block =
            if axis == RIGHT { Block { width: length, ..base } } else { Block { height: length, ..base } };
        let across = Point { x: axis.y, y: axis.x };
        let mut arms = Vec::new();
        for (count, sign, distance, near_edge) in
            [(cut.before, -1, -length, length - 1), (cut.after, 1, cut.core, 0)]
        {
            let first = block.moved(axis * distance);
            for gate in self.pattern.gates.iter().filter(|_| count > 0) {
                let gate = gate
                    .map(|(along, aside)| first.corner + axis * (near_edge + sign * along) + across * aside);
                arms.push(self.arm(first, gate, axis * (sign * length), count)?);
            }
        }
        Ok(arms)
    }

    fn arm(&self, first: Block, gate: Detour, stride: Point, count: i32) -> Result<Route, Failure> {
        // The half to which a square of four lines belongs: outer squares of one colour, inner of the other.
        let half = |square: Point| ((square.x + square.y) % 2 == 0) == matches!(square.y, 1 | 2);
        let includes = |square: Point| self.pattern.gates.len() == 1 || half(square) == half(gate[0]);
        let ride = |index: i32, onward: Option<Detour>| {
            let (block, [entry, exit]) =
                (first.moved(stride * index), gate.map(|square| square + stride * index));
            let sides = if stride.x == 0 { self.arms(block, RIGHT, self.columns)? } else { Vec::new() };
            let all_detours = [detours(&sides), onward.into_iter().collect()].concat();
            Ok((block.find_path(&includes, entry, Goal::At(exit), &all_detours)?, sides))
        };

        let (legs, sides) = ride(count - 1, None)?;
        let turn = splice(legs, &sides);
        if count == 1 {
            return Ok(turn);
        }
        let (mut outward, sides) = ride(0, Some(gate.map(|square| square + stride)))?;
        let leaves_at =
            outward.iter().position(|(_, detour)| *detour == Some(sides.len())).ok_or(Failure::GaveUp)?;
        let homeward = outward.split_off(leaves_at + 1);
        Ok(Route::chain(vec![
            splice(outward, &sides).repeated(count - 1, Point::default(), stride),
            turn,
            splice(homeward, &sides).repeated(count - 1, stride * (count - 2), stride * -1),
        ]))
    }
}

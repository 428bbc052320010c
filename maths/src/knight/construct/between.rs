//! Builds a tour between two given squares, on a board with both sides from 6.
//!
//! The board is cut as for any tour, round a core that holds the start. A chain of blocks leads along the core's
//! row to the end's column, and along that to the end. The rest of the board hangs on the chain as arms:
//!
//! ```text
//!    +-----+-------+-----+-----+-----+-----+
//!    |  <  |   ^   |  ^  |  ^  |  ^  |  >  |
//!    |  <  |   ^   |  ^  |  ^  | end |  >  |
//!    |  <  |   ^   |  ^  |  ^  |  #  |  >  |     #: the chain
//!    |  <  | start |  #  |  #  |  #  |  >  |
//!    |  <  |   v   |  v  |  v  |  v  |  >  |
//!    +-----+-------+-----+-----+-----+-----+
//! ```
//!
//! The knight covers each block of the chain, with its arms, and then moves to the next one's entry. All blocks of
//! a straight run have the same path, so five small searches settle the chain. A few entries and gates are tried
//! in turn, since an end may stand in the way of one.

use super::arms::{BLOCK_LENGTH, Cut, Pattern, WIDE_PATTERNS, path_with_arms};
use super::block::{Block, Failure, Goal};
use super::route::{Point, RIGHT, Route, UP};

/// The limit on a search's steps in each round of attempts. Most attempts succeed or fail at once, so a slow one is
/// put off until the others have had their turn.
const SEARCH_LIMITS: [u32; 3] = [1000, 20_000, 1_000_000];
/// The squares at which a block may be entered, each as its distance from the edge before it and from its left or
/// lower side. Those of the right colour are tried.
const ENTRIES: [(i32, i32); 8] = [(0, 2), (0, 3), (0, 0), (0, 1), (1, 2), (1, 3), (0, 4), (0, 5)];

/// Builds a tour from `start` to `end`. The colours must allow these ends.
pub fn build(width: i32, height: i32, start: Point, end: Point) -> Result<Route, Failure> {
    for search_limit in SEARCH_LIMITS {
        for attempt in 0..ENTRIES.len() / 2 {
            for pattern in &WIDE_PATTERNS {
                let chain = Chain { pattern, search_limit, attempt, end };
                if let Ok(route) = chain.path(Segment::core(pattern, width, height, start), start) {
                    return Ok(route);
                }
            }
        }
    }
    Err(Failure::GaveUp)
}

/// Describes a block of the chain, with the arms that still belong to it. The rest of the chain lies in one of
/// them.
#[derive(Clone, Copy)]
struct Segment {
    corner: Point,
    columns: Cut,
    rows: Cut,
}

impl Segment {
    fn core(pattern: &Pattern, width: i32, height: i32, start: Point) -> Self {
        let (columns, rows) = (pattern.cut(width, start.x), pattern.cut(height, start.y));
        Self {
            corner: Point { x: columns.blocks_before, y: rows.blocks_before } * BLOCK_LENGTH,
            columns,
            rows,
        }
    }

    fn block(self) -> Block {
        Block { corner: self.corner, width: self.columns.core_length, height: self.rows.core_length }
    }

    /// Returns the direction of a square, first sideways and then up or down, and how many blocks lie between.
    /// Returns `None` for a square within the block.
    fn way_to(self, square: Point) -> Option<(Point, i32)> {
        let within = square - self.corner;
        let along = |axis: Point, place: i32, length: i32| match place {
            ..0 => Some((axis * -1, (-1 - place) / BLOCK_LENGTH)),
            _ => (place >= length).then(|| (axis, (place - length) / BLOCK_LENGTH)),
        };
        along(RIGHT, within.x, self.columns.core_length).or(along(UP, within.y, self.rows.core_length))
    }

    /// Splits off all that lies in one direction. Returns this segment without that part, and the next block with
    /// it.
    fn split(self, direction: Point) -> (Self, Self) {
        let (mut own, mut next) = (self, self);
        let (own_cut, next_cut) = if direction.y == 0 {
            (&mut own.columns, &mut next.columns)
        } else {
            (&mut own.rows, &mut next.rows)
        };
        *next_cut = Cut { blocks_before: 0, core_length: BLOCK_LENGTH, blocks_after: 0 };
        if direction.x + direction.y > 0 {
            next_cut.blocks_after = std::mem::take(&mut own_cut.blocks_after) - 1;
            next.corner = self.corner + direction * own_cut.core_length;
        } else {
            next_cut.blocks_before = std::mem::take(&mut own_cut.blocks_before) - 1;
            next.corner = self.corner + direction * BLOCK_LENGTH;
        }
        (own, next)
    }

    /// Returns the segment that lies this many blocks further along a straight run.
    fn further(mut self, direction: Point, blocks: i32) -> Self {
        let cut = if direction.y == 0 { &mut self.columns } else { &mut self.rows };
        *(if direction.x + direction.y > 0 { &mut cut.blocks_after } else { &mut cut.blocks_before }) -=
            blocks;
        Self { corner: self.corner + direction * BLOCK_LENGTH * blocks, ..self }
    }
}

struct Chain {
    pattern: &'static Pattern,
    search_limit: u32,
    /// The index of the entry that is taken, among those of the right colour.
    attempt: usize,
    end: Point,
}

impl Chain {
    /// Returns the path from the entry of a segment to the end of the tour.
    fn path(&self, segment: Segment, entry: Point) -> Result<Route, Failure> {
        let Some((direction, blocks_between)) = segment.way_to(self.end) else {
            return self.cross(segment, entry, Goal::At(self.end));
        };
        let (own, next) = segment.split(direction);
        let next_entry = self.entry_of(next, direction);
        let mut parts = vec![self.cross(own, entry, Goal::NextTo(next_entry))?];
        let stride = direction * BLOCK_LENGTH;
        if blocks_between > 0 {
            let crossing =
                self.cross(next.split(direction).0, next_entry, Goal::NextTo(next_entry + stride))?;
            parts.push(crossing.repeated(blocks_between, Point::default(), stride));
        }
        parts.push(self.path(next.further(direction, blocks_between), next_entry + stride * blocks_between)?);
        Ok(Route::chain(parts))
    }

    /// Returns the square at which a segment is entered. An even number of squares is left to visit, so it has the
    /// other colour than the end.
    fn entry_of(&self, segment: Segment, direction: Point) -> Point {
        let sideways = if direction.y == 0 { UP } else { RIGHT };
        let near_edge = if direction.x + direction.y > 0 { 0 } else { 1 - BLOCK_LENGTH };
        let square = |&(along, across): &(i32, i32)| {
            segment.corner + direction * (near_edge + along) + sideways * across
        };
        let has_other_colour = |entry: &Point| (entry.x + entry.y + self.end.x + self.end.y) % 2 == 1;
        ENTRIES.iter().map(square).filter(has_other_colour).nth(self.attempt).expect("half have each colour")
    }

    fn cross(&self, segment: Segment, entry: Point, goal: Goal) -> Result<Route, Failure> {
        path_with_arms(
            self.pattern,
            segment.block(),
            [segment.columns, segment.rows],
            entry,
            goal,
            self.search_limit,
        )
    }
}

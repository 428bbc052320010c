//! Finds the pairs of a left and a right quadrant that make a half. This is stage 2 of the join.
//!
//! What is kept of a half is the OR of what is kept of its quadrants. So one quadrant is tested against a vector of
//! others, and the halves that they make are packed straight into their lists.

use super::quadrants::Quadrants;
use crate::queens::count::vectors::{Bits, LaneSet, Packer};
use std::ops::Range;

/// Puts the side with fewer queens first. The second side fills the vectors, so it should have the larger
/// cells.
pub fn fewer_first<'a>(left: &'a Quadrants, right: &'a Quadrants) -> [&'a Quadrants; 2] {
    if left.columns.count_ones() <= right.columns.count_ones() { [left, right] } else { [right, left] }
}

/// Holds parallel lists of the quadrants of one side. Each goes on for a vector after the last quadrant.
pub struct Lists<'a, const MASKS: usize> {
    pub sideways: &'a [u32],
    /// The masks that each quadrant hands on to its halves.
    pub masks: [&'a [u32]; MASKS],
}

/// Holds some quadrants of each side, all of one cell.
pub type Piece = [Range<usize>; 2];

#[inline(always)]
pub fn most_halves([firsts, seconds]: &Piece) -> usize {
    firsts.len() * seconds.len()
}

/// Appends the masks of each pair in a piece that shares no diagonal, and that `wanted` has a bit for.
///
/// `after_seconds` gets each vector of the second side: the bits that all halves of a quadrant have in common, and a
/// bit for each quadrant that is in any half.
#[inline(always)]
pub fn push_halves<L: Bits, const MASKS: usize>(
    [first_side, second_side]: &[Lists<MASKS>; 2],
    [firsts, seconds]: Piece,
    wanted: impl Fn([L; MASKS]) -> LaneSet,
    packer: &mut Packer<MASKS>,
    mut after_seconds: impl FnMut([L; MASKS], LaneSet),
) {
    let first_sideways = &first_side.sideways[firsts.clone()];
    let mut first_masks = first_side.masks;
    first_masks.iter_mut().for_each(|masks| *masks = &masks[firsts.start..][..first_sideways.len()]);
    let mut start = seconds.start;
    while start < seconds.end {
        let sideways = L::from_slice(&second_side.sideways[start..]);
        let mut second_masks = [sideways; MASKS];
        for (vector, masks) in second_masks.iter_mut().zip(second_side.masks) {
            *vector = L::from_slice(&masks[start..]);
        }
        let present = L::present(seconds.end - start);
        let mut common = [L::splat(u32::MAX); MASKS];
        let mut paired = 0;
        for (first, &taken) in first_sideways.iter().enumerate() {
            let mut halves = second_masks;
            for (vector, masks) in halves.iter_mut().zip(first_masks) {
                *vector = vector.or(L::splat(masks[first]));
            }
            let clashes = sideways.and(L::splat(taken));
            let fitting = clashes.zero_lanes() & present;
            packer.push(halves, fitting & wanted(halves));
            let all_if_clashing = clashes.min(L::splat(1)).negated();
            for (common, half) in common.iter_mut().zip(halves) {
                *common = common.and(half.or(all_if_clashing));
            }
            paired |= fitting;
        }
        after_seconds(common, paired);
        start += L::COUNT;
    }
}

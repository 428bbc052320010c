//! Tests the cuts of large boards, whose whole counts take too long.

use super::Joiner;
use super::cells::Cells;
use super::cut::{Both, Half, Side};
use super::share::Share;
use super::symmetry::Symmetry;
use super::tiles::{Shape, Tiles};
use crate::queens::count::{MAX_COUNTED, PlainCounter, Tally, Tickets, Vectors};
use crate::queens::{RowMasks, Scope, solutions};

#[test]
fn a_whole_count_with_the_tiles_of_any_large_board_is_the_same() {
    let mut joiner = Joiner::default();
    for n in [12, 13] {
        let tickets = Tickets::new(n as usize);
        let expected = tickets.tally(0..tickets.count(), &mut PlainCounter);
        for large_n in 18..=MAX_COUNTED as u32 {
            let tiles = Tiles::with_shape(n, Shape::of(large_n));
            let tally: Tally = tiles.numbered(0..tiles.count()).map(|tile| joiner.tally(&tile)).sum();
            assert_eq!(tally, expected, "n = {n}, cut like {large_n}");
        }
    }
}

/// Pins which share of a job counts its symmetric solutions, as a saved count holds only some shares.
#[test]
fn the_shares_of_large_boards_keep_their_symmetric_solutions() {
    let mut joiner = Joiner::default();
    let tallies = [22, 23, 24].map(|large_n| {
        let tiles = Tiles::with_shape(12, Shape::of(large_n));
        let tally: Tally = tiles.numbered(0..tiles.count() / 2).map(|tile| joiner.tally(&tile)).sum();
        [tally.all, tally.half_turn, tally.quarter_turn]
    });
    assert_eq!(tallies, [[7404, 46, 6], [7150, 38, 6], [7352, 40, 4]]);
}

/// Cuts a tile of each of the largest boards down to one cell of tops and one of bottoms, and lists the solutions on
/// those squares by plain backtracking. The figures also pin the cut, which saved counts rely on.
#[test]
fn a_cell_of_the_largest_boards_has_the_solutions_of_a_plain_search() {
    // Many pairs of cells have no solution. Those at so many fifteenths of their lists have.
    let figures = [(25, 6), (26, 6), (27, 5)].map(|(n, fifteenths)| {
        let tiles = Tiles::new(n as usize);
        let mut tile = tiles.numbered(5..6).next().unwrap();
        let (left, right) = (&tile.left[0], &tile.right[0]);
        let symmetry = Symmetry::of_job(n, left.rank, right.rank).unwrap();
        let mut allowed = RowMasks::default();
        let mut one_cell = |half: Half, columns: [u32; 2], row_at: &dyn Fn(u32) -> u32| {
            let cells = Cells::new(half, columns[0].count_ones(), |_| [0..0, 0..0]);
            let [usual, _] = symmetry.cells(&cells.ranks, Share { index: 0, count: 1 });
            let cell = usual.len() * fifteenths / 15;
            let left_rows = cells.rows(Side::Left).nth(cell).unwrap();
            for depth in 0..half.height {
                allowed[row_at(depth) as usize] = columns[usize::from(left_rows >> depth & 1 == 0)];
            }
            Share { index: cell as u32, count: usual.len() as u32 }
        };
        let top = one_cell(Half::top(n), [left.used.top, right.used.top], &|depth| depth);
        let bottom = one_cell(Half::bottom(n), [left.used.bottom, right.used.bottom], &|depth| n - 1 - depth);
        tile.share = Both { top, bottom };

        let middle = n as usize / 2;
        let weight = |columns: &[u8]| {
            let in_row = usize::from(columns[middle]).abs_diff(middle);
            let in_column =
                columns.iter().position(|&column| usize::from(column) == middle).unwrap().abs_diff(middle);
            match in_row {
                _ if n % 2 == 0 || in_column > in_row => 8,
                0 => 2,
                _ => 0,
            }
        };
        let expected: u64 =
            solutions(n as usize, Scope::Within(allowed)).map(|found| weight(found.columns())).sum();
        for vectors in Vectors::available() {
            assert_eq!(Joiner::with(vectors).tally(&tile).all, expected, "n = {n}");
        }
        (tiles.count(), expected)
    });
    assert_eq!(figures, [(1_352_540, 440), (2_602_198, 10_792), (20_801_200, 88)]);
}

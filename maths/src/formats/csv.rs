//! Writes CSV, format 1. The header line names the format, so a later one needs another header.

use crate::board::Square;
use crate::queens::Placement;
use std::fmt::Write;

pub const BOARD_HEADER: &str = "column,row\n";
pub const SOLUTIONS_HEADER: &str = "position,columns\n";

pub fn push_square(out: &mut String, square: Square) {
    let _ = writeln!(out, "{},{}", square.column + 1, square.row + 1);
}

pub fn push_solution(out: &mut String, number: u64, solution: &Placement) {
    let _ = write!(out, "{number},");
    push_number_list(out, solution);
    out.push('\n');
}

/// The column of each row, top row first, from 1: `2 4 1 3`.
pub fn push_number_list(out: &mut String, solution: &Placement) {
    for (row, column) in solution.columns().iter().enumerate() {
        let _ = write!(out, "{}{}", if row == 0 { "" } else { " " }, column + 1);
    }
}

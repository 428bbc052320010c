//! Try it yourself: a game of either puzzle, and the check of an answer.

mod check;
mod game;
mod marks;
mod review;
mod verdict;

pub use check::Check;
pub use game::Play;
pub use review::Review;

use super::{About, board_field, n_field};
use crate::ui::texts::{Lang, Say};
use maths::board::Size;
use maths::game::Puzzle;

pub fn about_queens(t: Lang) -> About {
    About {
        tab: t.play_tab(),
        heading: t.queens_play_heading(),
        task: t.queens_play_task(),
        fields: vec![n_field(t, "8")],
        examples: vec![(t.n_queens(6), "n=6"), (t.nauck().into(), "n=8&queens=b4,d5")],
    }
}

pub fn about_knight(t: Lang) -> About {
    About {
        tab: t.play_tab(),
        heading: t.knight_play_heading(),
        task: t.knight_play_task(),
        fields: vec![board_field(t, "8")],
        examples: vec![
            (Size::square(5).say(t), "board=5x5"),
            (t.lesson().into(), "board=4x4&moves=b3,a1,c2,d4"),
        ],
    }
}

fn title(t: Lang, puzzle: Puzzle, size: Size) -> String {
    if puzzle == Puzzle::Queens { t.n_queens(size.rows()) } else { size.say(t) }
}

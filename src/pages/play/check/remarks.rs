//! What the page says of one checked answer, besides the verdict that any position gets.

use super::answer_texts::AnswerTexts;
use super::answer_texts::enumeration;
use super::answer_texts::left_out_text;
use super::answer_texts::other_reading;
use super::answer_texts::reading_text;
use crate::pages::play::request::address;
use crate::ui::components::controls::{button, group, paragraph};
use crate::ui::components::panel::{PanelContext, Summary};
use checker::{Answer, Counting, Doubt, Grade, LeftOut, Notation, Place};
use locale::{Lang, excerpt};
use maths::Variant;
use maths::board::{Position, Square};
use yew::Html;

pub struct CheckedAnswer {
    pub variant: Variant,
    pub answer: Answer,
    pub left_out: LeftOut,
    /// The empty board of the game that was open.
    pub open_board: Option<Position>,
}

pub fn verdict_name(grade: Grade) -> &'static str {
    match grade {
        Grade::Right => "right",
        Grade::Unfinished => "unfinished",
        Grade::Wrong => "wrong",
    }
}

pub fn sentences(all: impl IntoIterator<Item = Option<String>>) -> String {
    all.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// The row and the column of a square, as a number list counts them.
fn own_numbers(Answer { position, reading, .. }: &Answer, Square { column, row }: Square) -> [u64; 2] {
    let first = reading.counting.map_or(1, Counting::first) as u64;
    let is_from_top = matches!(reading.notation, Notation::ColumnsOfRows | Notation::RowColumnPairs);
    [if is_from_top { position.size.rows() - 1 - row } else { row } + first, column + first]
}

/// Where the text has the fault, and what it calls the pieces.
pub fn fault_in_text(t: Lang, variant: Variant, answer: &Answer) -> Option<String> {
    let (squares, places) = (answer.fault?.squares(), &answer.fault_places);
    let lines = match (places.first()?.line, places.last()?.line) {
        (first, last) if first == last => t.in_line(&first),
        (first, last) => t.in_lines(&first.min(last), &first.max(last)),
    };
    let piece = |(Place { words, .. }, square): (&Place, Square)| match (answer.reading.notation, variant) {
        (Notation::ColumnsOfRows | Notation::RowsOfColumns, _) => {
            let [row, column] = own_numbers(answer, square);
            Some(t.row_and_column(&row, &column))
        }
        (Notation::Grid | Notation::Fen, Variant::Queens) => None,
        _ => Some(t.quoted(&excerpt(words))),
    };
    Some(match places.iter().zip(squares).map(piece).collect::<Option<Vec<String>>>() {
        Some(pieces) => t.in_your_words(&lines, &enumeration(t, pieces, 0)),
        None => t.in_your_text(&lines),
    })
}

/// The first row, column or square without a piece.
fn first_gap(t: Lang, variant: Variant, answer: &Answer) -> Option<String> {
    let (size, notation) = (answer.position.size, answer.reading.notation);
    let index_of = |square: Square| match variant {
        Variant::Queens if notation == Notation::RowsOfColumns => square.column as usize,
        Variant::Queens => square.row as usize,
        Variant::Knight => size.index_of(square),
    };
    let mut is_filled = vec![false; variant.goal(size) as usize];
    answer.position.pieces.iter().for_each(|&piece| is_filled[index_of(piece)] = true);
    if variant == Variant::Knight {
        answer.position.blocked.iter().for_each(|&hole| is_filled[index_of(hole)] = true);
    }
    let gap = is_filled.iter().position(|is_filled| !is_filled)?;
    let [row, column] = own_numbers(answer, Square::new(gap as u64, gap as u64));
    Some(match (variant, notation) {
        (Variant::Knight, _) => t.is_unvisited(&t.square(size, size.square_at(gap))),
        (Variant::Queens, Notation::RowsOfColumns) => t.column_is_empty(&column),
        (Variant::Queens, Notation::ColumnsOfRows | Notation::RowColumnPairs | Notation::Grid)
            if gap == 0 =>
        {
            t.last_row_is_empty().into()
        }
        (Variant::Queens, _) => t.row_is_empty(&row),
    })
}

/// How far an unfinished answer has come.
pub fn progress(t: Lang, variant: Variant, answer: &Answer) -> String {
    let (count, goal) = (answer.position.pieces.len() as u64, variant.goal_of(&answer.position));
    let so_far = match variant {
        Variant::Queens => t.queens_unfinished(&count, &goal),
        Variant::Knight => t.path_unfinished(&count, &goal),
    };
    match (count + 1 == goal).then(|| first_gap(t, variant, answer)).flatten() {
        Some(gap) => format!("{so_far}; {gap}."),
        None => so_far + ".",
    }
}

impl CheckedAnswer {
    /// The open board with these pieces, if they solve a smaller one and the text does not show which is meant.
    fn on_open_board(&self) -> Option<Position> {
        let Answer { position, reading, grade, .. } = &self.answer;
        let open = self.open_board.as_ref()?;
        let is_larger = open.size != position.size
            && open.size.contains(Square::new(position.size.columns() - 1, position.size.rows() - 1));
        let rise = match reading.notation {
            _ if *grade != Grade::Right || !is_larger => return None,
            Notation::Squares | Notation::ColumnRowPairs | Notation::RowsOfColumns => 0,
            Notation::ColumnsOfRows | Notation::RowColumnPairs => open.size.rows() - position.size.rows(),
            _ => return None,
        };
        let pieces: Vec<Square> =
            position.pieces.iter().map(|piece| Square::new(piece.column, piece.row + rise)).collect();
        Some(open.with(&pieces))
    }

    /// A doubt that changes the verdict belongs to the summary, and any other to the notes.
    fn doubt(&self, t: Lang, changes_verdict: bool) -> Option<String> {
        match self.answer.doubt? {
            Doubt::Ambiguous(reading, grade) => {
                ((grade != self.answer.grade) == changes_verdict).then(|| other_reading(t, reading, grade))
            }
            Doubt::ZerosCutOff => changes_verdict.then(|| t.zeros_cut_off().into()),
            Doubt::CrossesAreUnvisited => (changes_verdict && self.answer.grade == Grade::Unfinished)
                .then(|| t.crosses_are_unvisited().into()),
            Doubt::RightOnlyThisWay => (!changes_verdict).then(|| t.right_only_this_way().into()),
        }
    }

    /// The summary of its position, with what only a checked answer has.
    pub fn summary(&self, t: Lang, of_position: Summary) -> Summary {
        let Self { variant, answer, .. } = self;
        let holes = answer.position.blocked.len();
        let is_task = answer.reading.notation.is_instance();
        let text = sentences([
            (answer.grade == Grade::Unfinished && !is_task).then(|| progress(t, *variant, answer)),
            Some(of_position.text),
            fault_in_text(t, *variant, answer),
            (*variant == Variant::Knight && holes > 0).then(|| t.board_has_holes(&t.hole_count(holes))),
            self.on_open_board().map(|open| t.solves_smaller_board(&answer.position.size, &open.size)),
            self.doubt(t, true),
        ]);
        Summary { text, verdict: Some(verdict_name(answer.grade)), ..of_position }
    }

    /// How it was read, and the offer to put it on the open board.
    pub fn notes(&self, panel: &PanelContext) -> Html {
        let (t, variant) = (panel.lang, self.variant);
        let reading = reading_text(t, self.answer.reading, Some(self.answer.position.size));
        let text = sentences([Some(reading), self.doubt(t, false), left_out_text(t, &self.left_out)]);
        let offer = self.on_open_board().map(|position| {
            let label = match variant {
                Variant::Queens => t.put_queens_on(&position.pieces.len(), &position.size),
                Variant::Knight => t.put_path_on(&position.size),
            };
            group("row", vec![button(&label, Some(panel.opens(move |()| address(variant, &position))))])
        });
        group("stack", offer.into_iter().chain([paragraph("aside", &text)]).collect())
    }
}

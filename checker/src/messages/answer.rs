//! Says what there is to say of one answer, besides the verdict that any position gets.

use super::prose::{enumeration, sentences};
use super::reading::{left_out_text, other_reading, reading_text};
use crate::{Answer, Counting, Doubt, Grade, LeftOut, Notation, Quote};
use locale::{Lang, excerpt, texts};
use maths::Variant;
use maths::board::{Position, Square};

texts! {
    pub trait AnswerTexts;

    queens_unfinished(count, goal) { en: "Unfinished: {count} of {goal} queens", de: "Unfertig: {count} von {goal} Damen" }
    path_unfinished(count, goal) { en: "Unfinished: {count} of {goal} squares", de: "Unfertig: {count} von {goal} Feldern" }
    last_row_is_empty { en: "the last row has no queen", de: "die letzte Reihe hat keine Dame" }
    row_is_empty(row) { en: "row {row} has no queen", de: "Reihe {row} hat keine Dame" }
    column_is_empty(column) { en: "column {column} has no queen", de: "Spalte {column} hat keine Dame" }
    is_unvisited(square) { en: "{square} is unvisited", de: "{square} ist unbesucht" }

    quoted(words) { en: "“{words}”", de: "„{words}“" }
    row_and_column(row, column) { en: "row {row}, column {column}", de: "Reihe {row}, Spalte {column}" }
    in_line(line) { en: "line {line}", de: "Zeile {line}" }
    in_lines(first, second) { en: "lines {first} and {second}", de: "Zeilen {first} und {second}" }
    in_your_text(lines) { en: "In your text: {lines}.", de: "In deinem Text: {lines}." }
    in_your_words(lines, pieces) { en: "In your text, {lines}: {pieces}.", de: "In deinem Text, {lines}: {pieces}." }

    board_has_holes(holes) { en: "The board has {holes}.", de: "Das Brett hat {holes}." }
    solves_smaller_board(size, open) {
        en: "It solves {size}, not the open board of {open}.",
        de: "Das löst {size}, nicht das offene Brett {open}.",
    }
    right_only_this_way {
        en: "The text can be read in other ways too; this is the one under which it is right.",
        de: "Der Text lässt sich auch anders lesen; in dieser Lesart ist er richtig.",
    }
    zeros_cut_off {
        en: "No row ends in 0, so a spreadsheet may have saved 5,10 as 5,1. The CSV for spreadsheets is safe from that.",
        de: "Keine Reihe endet auf 0: Vielleicht hat eine Tabellenkalkulation 5,10 als 5,1 gespeichert. Der CSV für \
             Tabellenkalkulation passiert das nicht.",
    }
    crosses_are_unvisited {
        en: "Each x is read as an unvisited square. If it is a hole, write #.",
        de: "Jedes x gilt als unbesuchtes Feld. Ist es ein Loch, schreibe #.",
    }
}

/// Holds one answer, with all that its messages need.
pub struct CheckedAnswer {
    pub variant: Variant,
    pub answer: Answer,
    pub left_out: LeftOut,
    /// The empty board of the game that was open.
    pub open_board: Option<Position>,
}

/// Returns the row and the column of a square, as a number list counts them.
fn own_numbers(Answer { position, reading, .. }: &Answer, Square { column, row }: Square) -> [u64; 2] {
    let first = reading.counting.map_or(1, Counting::first) as u64;
    let is_from_top = matches!(reading.notation, Notation::ColumnsOfRows | Notation::RowColumnPairs);
    [if is_from_top { position.size.rows() - 1 - row } else { row } + first, column + first]
}

/// Says where the text has the fault, and what it calls the pieces.
pub fn fault_in_text(t: Lang, variant: Variant, answer: &Answer) -> Option<String> {
    let (squares, places) = (answer.fault?.squares(), &answer.fault_quotes);
    let lines = match (places.first()?.line, places.last()?.line) {
        (first, last) if first == last => t.in_line(&first),
        (first, last) => t.in_lines(&first.min(last), &first.max(last)),
    };
    let piece = |(Quote { words, .. }, square): (&Quote, Square)| match (answer.reading.notation, variant) {
        (Notation::ColumnsOfRows | Notation::RowsOfColumns, _) => {
            let [row, column] = own_numbers(answer, square);
            Some(t.row_and_column(&row, &column))
        }
        (Notation::Grid | Notation::Fen, Variant::Queens) => None,
        (_, Variant::Queens | Variant::Knight) => Some(t.quoted(&excerpt(words))),
    };
    Some(match places.iter().zip(squares).map(piece).collect::<Option<Vec<String>>>() {
        Some(pieces) => t.in_your_words(&lines, &enumeration(t, pieces, 0)),
        None => t.in_your_text(&lines),
    })
}

/// Names the first row, column or square without a piece.
fn first_gap(t: Lang, variant: Variant, answer: &Answer) -> Option<String> {
    let (size, notation) = (answer.position.size, answer.reading.notation);
    let index_of = |square: Square| match variant {
        Variant::Queens if notation == Notation::RowsOfColumns => square.column as usize,
        Variant::Queens => square.row as usize,
        Variant::Knight => size.index_of(square),
    };
    let mut is_filled = vec![false; variant.goal(size) as usize];
    answer.position.pieces.iter().for_each(|&piece| is_filled[index_of(piece)] = true);
    match variant {
        Variant::Queens => {}
        Variant::Knight => answer.position.blocked.iter().for_each(|&hole| is_filled[index_of(hole)] = true),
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

/// Says how far an unfinished answer has come.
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

impl Grade {
    /// Returns the word for other programs, which is the same in both languages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Unfinished => "unfinished",
            Self::Wrong => "wrong",
        }
    }
}

impl CheckedAnswer {
    /// Returns the open board with these pieces, if they solve a smaller one and the text does not show which
    /// is meant.
    pub fn on_open_board(&self) -> Option<Position> {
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

    /// Puts the doubt about the reading into words. One that changes the verdict belongs to the summary, and any
    /// other to the notes.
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

    /// Adds what only a checked answer has to `verdict`, the sentence that its position gets in a game.
    pub fn summary(&self, t: Lang, verdict: String) -> String {
        let Self { variant, answer, .. } = self;
        let is_instance = answer.reading.notation.is_instance();
        let holes = match (variant, answer.position.blocked.len()) {
            (Variant::Knight, count @ 1..) => Some(t.board_has_holes(&t.hole_count(count))),
            (Variant::Knight, 0) | (Variant::Queens, _) => None,
        };
        sentences([
            (answer.grade == Grade::Unfinished && !is_instance).then(|| progress(t, *variant, answer)),
            Some(verdict),
            fault_in_text(t, *variant, answer),
            holes,
            self.on_open_board().map(|open| t.solves_smaller_board(&answer.position.size, &open.size)),
            self.doubt(t, true),
        ])
    }

    /// Says how the text was read, and what was left out.
    pub fn notes(&self, t: Lang) -> String {
        let reading = reading_text(t, self.answer.reading, Some(self.answer.position.size));
        sentences([Some(reading), self.doubt(t, false), left_out_text(t, &self.left_out)])
    }
}

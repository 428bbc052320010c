use crate::ui::texts::{Lang, excerpt, texts};
use checker::{Counting, Grade, LeftOut, Notation, Place, Reading};
use maths::board::Size;

texts! {
    visibility: pub(super),

    crosses_are_unvisited {
        en: "Each x is read as an unvisited square. If it is a hole, write #.",
        de: "Jedes x gilt als unbesuchtes Feld. Ist es ein Loch, schreibe #.",
    }
    board_has_holes(holes) { en: "The board has {holes}.", de: "Das Brett hat {holes}." }
    read_as(notation, size) { en: "Read as {notation}, on {size}.", de: "Gelesen als {notation}, auf {size}." }
    read_as_on_several(notation) { en: "Read as {notation}, on boards of several sizes.", de: "Gelesen als {notation}, auf Brettern verschiedener Größe." }
    numbers_count(how) { en: "Numbers count {how}.", de: "Die Zahlen zählen {how}." }
    right_only_this_way {
        en: "The text can be read in other ways too; this is the one under which it is right.",
        de: "Der Text lässt sich auch anders lesen; in dieser Lesart ist er richtig.",
    }
    ambiguous(reading, result) {
        en: "The text is ambiguous: read as {reading}, it is {result}.",
        de: "Der Text ist mehrdeutig: Gelesen als {reading}, ist er {result}.",
    }
    counted(notation, how) { en: "{notation}, counted {how}", de: "{notation}, gezählt {how}" }
    zeros_cut_off {
        en: "No row ends in 0, so a spreadsheet may have saved 5,10 as 5,1. The CSV for spreadsheets is safe from that.",
        de: "Keine Reihe endet auf 0: Vielleicht hat eine Tabellenkalkulation 5,10 als 5,1 gespeichert. Der CSV für \
             Tabellenkalkulation passiert das nicht.",
    }

    quoted(words) { en: "“{words}”", de: "„{words}“" }
    and_last(first, second) { en: "{first} and {second}", de: "{first} und {second}" }
    and_more(first, count) { en: "{first} and {count} more", de: "{first} und {count} weitere" }
    line_saying(line, words) { en: "line {line} (“{words}”)", de: "Zeile {line} („{words}“)" }
    words_round_data(line, words) {
        en: "words round the data, such as “{words}” in line {line}",
        de: "Wörter um die Daten, etwa „{words}“ in Zeile {line}",
    }
    was_left_out(what) { en: "Left out: {what}.", de: "Übergangen: {what}." }

    row_and_column(row, column) { en: "row {row}, column {column}", de: "Reihe {row}, Spalte {column}" }
    in_line(line) { en: "line {line}", de: "Zeile {line}" }
    in_lines(first, second) { en: "lines {first} and {second}", de: "Zeilen {first} und {second}" }
    in_your_text(lines) { en: "In your text: {lines}.", de: "In deinem Text: {lines}." }
    in_your_words(lines, pieces) { en: "In your text, {lines}: {pieces}.", de: "In deinem Text, {lines}: {pieces}." }

    queens_unfinished(count, goal) { en: "Unfinished: {count} of {goal} queens", de: "Unfertig: {count} von {goal} Damen" }
    path_unfinished(count, goal) { en: "Unfinished: {count} of {goal} squares", de: "Unfertig: {count} von {goal} Feldern" }
    last_row_is_empty { en: "the last row has no queen", de: "die letzte Reihe hat keine Dame" }
    row_is_empty(row) { en: "row {row} has no queen", de: "Reihe {row} hat keine Dame" }
    column_is_empty(column) { en: "column {column} has no queen", de: "Spalte {column} hat keine Dame" }
    is_unvisited(square) { en: "{square} is unvisited", de: "{square} ist unbesucht" }
    too_large_to_finish(largest) {
        en: "Whether the rest can follow is searched up to {largest} only.",
        de: "Ob der Rest folgen kann, wird nur bis {largest} gesucht.",
    }

    solves_smaller_board(size, open) {
        en: "It solves {size}, not the open board of {open}.",
        de: "Das löst {size}, nicht das offene Brett {open}.",
    }
    put_queens_on(count, open) { en: "Put these {count} queens on {open}", de: "Diese {count} Damen auf {open} stellen" }
    put_path_on(open) { en: "Put this ride on {open}", de: "Diesen Weg auf {open} legen" }
}

impl Lang {
    fn notation(self, notation: Notation) -> &'static str {
        match notation {
            Notation::Squares => self.pick("names of squares", "Feldnamen"),
            Notation::ColumnsOfRows => {
                self.pick("the column of each row, from the top", "Spalte jeder Reihe, von oben")
            }
            Notation::RowsOfColumns => {
                self.pick("the row of each column, from the left", "Reihe jeder Spalte, von links")
            }
            Notation::ColumnRowPairs => self.pick("pairs of column and row", "Paare aus Spalte und Reihe"),
            Notation::RowColumnPairs => {
                self.pick("pairs of row, from the top, and column", "Paare aus Reihe, von oben, und Spalte")
            }
            Notation::Grid => self.pick("a grid", "Raster"),
            Notation::Fen => "FEN",
            Notation::Indices => {
                self.pick("squares numbered row by row", "Felder, die Reihe für Reihe nummeriert sind")
            }
            Notation::BlockedQueens => self.pick("blocked squares", "gesperrte Felder"),
            Notation::Completion => self.pick("queens to complete", "vorgegebene Damen"),
        }
    }

    fn counting(self, counting: Counting) -> &'static str {
        match counting {
            Counting::FromZero => self.pick("from 0", "ab 0"),
            Counting::FromOne => self.pick("from 1", "ab 1"),
            Counting::ZeroIsEmpty => self.pick("from 1, with 0 for empty", "ab 1, mit 0 für leer"),
            Counting::Mixed => self.pick(
                "from 0 in one direction and from 1 in the other",
                "in einer Richtung ab 0, in der anderen ab 1",
            ),
        }
    }

    /// How a text was understood. Without a size, it has answers for several.
    pub(super) fn reading(self, Reading { notation, counting }: Reading, size: Option<Size>) -> String {
        let notation = self.notation(notation);
        let read_as =
            size.map_or_else(|| self.read_as_on_several(&notation), |size| self.read_as(&notation, &size));
        match counting {
            Some(counting) => read_as + " " + &self.numbers_count(&self.counting(counting)),
            None => read_as,
        }
    }

    pub(super) fn other_reading(self, Reading { notation, counting }: Reading, grade: Grade) -> String {
        let notation = self.notation(notation);
        let reading =
            counting.map_or(notation.into(), |counting| self.counted(&notation, &self.counting(counting)));
        let result = match grade {
            Grade::Wrong => {
                self.pick("another board, with a fault", "eine andere Stellung, mit einem Fehler")
            }
            Grade::Right | Grade::Unfinished => {
                self.pick("an unfinished board without a fault", "eine unfertige Stellung ohne Fehler")
            }
        };
        self.ambiguous(&reading, &result)
    }

    /// `a, b and c`, or `a, b, c and 7 more` if there are `count` in all.
    pub(super) fn enumeration(self, mut items: Vec<String>, count: u64) -> String {
        let unnamed = count.saturating_sub(items.len() as u64);
        match items.len() {
            _ if unnamed > 0 => self.and_more(&items.join(", "), &unnamed),
            0 | 1 => items.concat(),
            _ => {
                let last = items.pop().unwrap_or_default();
                self.and_last(&items.join(", "), &last)
            }
        }
    }

    pub(super) fn left_out(self, LeftOut { line_count, lines, words }: &LeftOut) -> Option<String> {
        let named =
            lines.iter().map(|Place { line, words }| self.line_saying(line, &excerpt(words))).collect();
        let lines = (*line_count > 0).then(|| self.enumeration(named, *line_count));
        let words = words.as_ref().map(|Place { line, words }| self.words_round_data(line, &excerpt(words)));
        lines
            .into_iter()
            .chain(words)
            .reduce(|lines, words| lines + "; " + &words)
            .map(|all| self.was_left_out(&all))
    }
}

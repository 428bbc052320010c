use crate::run::WorkerError;
use crate::ui::texts::{Lang, excerpt, texts};
use maths::board::Size;
use maths::formats::answer::{MAX_BYTES, MAX_CHECKED, Notation, Problem, Reading, Unreadable};
use maths::queens::MAX_COMPLETED;

texts! {
    visibility: pub(super),

    check_heading { en: "Check my answer", de: "Meine Lösung prüfen" }
    paste_here { en: "Paste or type it here", de: "Hier einfügen oder eintippen" }
    check { en: "Check", de: "Prüfen" }
    open_file { en: "Open a file", de: "Datei öffnen" }
    lists_rows { en: "A number list gives the row of each column", de: "Eine Zahlenliste nennt die Reihe jeder Spalte" }
    queens_notations {
        en: "Squares (a2 b4 c1 d3), the column of each row from the top (2 4 1 3), pairs of column and row, \
             a grid of Q and dots, our CSV, or a blocked-queens file from CSPLib.",
        de: "Felder (a2 b4 c1 d3), die Spalte jeder Reihe von oben (2 4 1 3), Paare aus Spalte und Reihe, \
             ein Raster aus D und Punkten, unsere CSV oder eine Blocked-Queens-Datei der CSPLib.",
    }
    knight_notations {
        en: "The squares in order (a1 b3 c5 …), a grid of step numbers with 0 for unvisited squares, or our CSV.",
        de: "Die Felder der Reihe nach (a1 b3 c5 …), ein Raster aus Schrittnummern mit 0 für unbesuchte Felder oder unsere CSV.",
    }
    too_large_to_finish(count, goal, largest) {
        en: "No fault so far, but only {count} of {goal} are there. Whether the rest can follow is searched up to {largest} only.",
        de: "Bisher kein Fehler, aber es sind erst {count} von {goal}. Ob der Rest folgen kann, wird nur bis {largest} gesucht.",
    }

    read_as(notation, size) { en: "Read as {notation}, on {size}.", de: "Gelesen als {notation}, auf {size}." }
    counted_from(first) { en: "Numbers count from {first}.", de: "Die Zahlen zählen ab {first}." }
    title_skipped(title) { en: "Skipped as a title: “{title}”.", de: "Als Überschrift übersprungen: „{title}“." }

    at_line(line, word) { en: "Line {line}, at “{word}”: ", de: "Zeile {line}, bei „{word}“: " }
    nothing_to_check {
        en: "There are no squares, numbers or grid in this. Only text and CSV can be read.",
        de: "Hier stehen weder Felder noch Zahlen noch ein Raster. Lesbar sind nur Text und CSV.",
    }
    file_not_opened { en: "The browser could not open the file.", de: "Der Browser konnte die Datei nicht öffnen." }
    not_understood { en: "this is neither a square nor a whole number from 0 up.", de: "Das ist weder ein Feld noch eine ganze Zahl ab 0." }
    mixed_notation { en: "this does not fit the notation of the rest.", de: "Das passt nicht zur übrigen Schreibweise." }
    no_grid {
        en: "These numbers do not form a grid. Give each row of the board a line of its own.",
        de: "Diese Zahlen bilden kein Raster. Gib jeder Reihe des Bretts eine eigene Zeile.",
    }
    uneven_row(found, expected) { en: "entries in this row: {found}, expected: {expected}.", de: "Einträge in dieser Reihe: {found}, erwartet: {expected}." }
    grid_not_square(size) {
        en: "The grid is {size}, but the queens need a square board. Write a dot for each empty square.",
        de: "Das Raster ist {size}, die Damen brauchen aber ein quadratisches Brett. Schreibe für jedes leere Feld einen Punkt.",
    }
    off_this_board(size, first) {
        en: "this lies outside the {size} board, counting from {first}.",
        de: "Das liegt außerhalb des Bretts {size}, ab {first} gezählt.",
    }
    many_boards(count) { en: "This is a list of {count} solutions. Check one at a time.", de: "Das ist eine Liste von {count} Lösungen. Prüfe eine nach der anderen." }
    too_large_to_check(count, megabytes) {
        en: "This is too large. The limits are {count} queens or squares, and {megabytes} MB.",
        de: "Das ist zu groß. Die Grenzen sind {count} Damen oder Felder und {megabytes} MB.",
    }
    too_large_to_block(max) { en: "Squares can be blocked on boards up to n = {max} only.", de: "Gesperrte Felder gibt es nur auf Brettern bis n = {max}." }
    reader_not_loaded {
        en: "The checker could not be loaded. Check the connection and try again, or reload the page.",
        de: "Die Prüfung ließ sich nicht laden. Prüfe die Verbindung und versuche es erneut, oder lade die Seite neu.",
    }
    reader_crashed {
        en: "The check broke off. That says nothing about your answer; please try again.",
        de: "Die Prüfung ist abgebrochen. Das sagt nichts über deine Lösung; bitte versuche es erneut.",
    }
    reader_out_of_memory {
        en: "The browser ran out of memory while reading this. Close other tabs, or check a smaller answer.",
        de: "Beim Lesen ist dem Browser der Speicher ausgegangen. Schließe andere Tabs, oder prüfe eine kleinere Lösung.",
    }
}

impl Lang {
    /// How an answer was understood.
    pub(super) fn reading(self, reading: &Reading, size: Size) -> String {
        let notation = match reading.notation {
            Notation::Squares => self.pick("names of squares", "Feldnamen"),
            Notation::ColumnsOfRows => {
                self.pick("the column of each row, from the top", "Spalte jeder Reihe, von oben")
            }
            Notation::RowsOfColumns => {
                self.pick("the row of each column, from the left", "Reihe jeder Spalte, von links")
            }
            Notation::Pairs => self.pick("pairs of column and row", "Paare aus Spalte und Reihe"),
            Notation::Grid => self.pick("a grid", "Raster"),
            Notation::BlockedQueens => self.pick("blocked squares", "gesperrte Felder"),
        };
        let counting = reading.counts_from.map(|first| self.counted_from(&u64::from(first)));
        let title = reading.skipped_title.as_ref().map(|title| self.title_skipped(&excerpt(title)));
        counting.into_iter().chain(title).fold(self.read_as(&notation, &size), |all, more| all + " " + &more)
    }

    pub(super) fn reader_error(self, error: WorkerError) -> &'static str {
        match error {
            WorkerError::NotLoaded | WorkerError::NoSimd => self.reader_not_loaded(),
            WorkerError::OtherBuild => self.worker_of_other_build(),
            WorkerError::Crashed => self.reader_crashed(),
            WorkerError::OutOfMemory => self.reader_out_of_memory(),
        }
    }

    pub(super) fn unreadable(self, Unreadable { problem, place }: &Unreadable) -> String {
        let cause = match *problem {
            Problem::Nothing => self.nothing_to_check().into(),
            Problem::FileNotOpened => self.file_not_opened().into(),
            Problem::NotUnderstood => self.not_understood().into(),
            Problem::Mixed => self.mixed_notation().into(),
            Problem::NoGrid => self.no_grid().into(),
            Problem::UnevenRow { expected, found } => self.uneven_row(&found, &expected),
            Problem::NotSquare(size) => self.grid_not_square(&size),
            Problem::OffTheBoard { size, counts_from } => self.off_this_board(&size, &u64::from(counts_from)),
            Problem::ManyBoards(count) => self.many_boards(&count),
            Problem::TooLarge => self.too_large_to_check(&MAX_CHECKED, &(MAX_BYTES / 1_000_000)),
            Problem::TooLargeToComplete => self.too_large_to_block(&MAX_COMPLETED),
        };
        place.as_ref().map(|(line, word)| self.at_line(line, &excerpt(word))).unwrap_or_default() + &cause
    }
}

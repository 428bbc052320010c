//! Says why a text could not be read.

use crate::{MAX_BYTES, MAX_CHECKED, Quote, Reason, Unreadable};
use locale::{Lang, excerpt, texts};
use maths::queens::MAX_COMPLETED;

texts! {
    trait UnreadableTexts;

    at_line(line, word) { en: "Line {line}, at “{word}”: ", de: "Zeile {line}, bei „{word}“: " }
    nothing_to_check {
        en: "There are no squares, numbers or grid in this. Lines that begin with # are comments.",
        de: "Hier stehen weder Felder noch Zahlen noch ein Raster. Zeilen mit # am Anfang sind Kommentare.",
    }
    file_not_opened {
        en: "The file could not be opened. It may have changed or moved.",
        de: "Die Datei ließ sich nicht öffnen. Vielleicht wurde sie geändert oder verschoben.",
    }
    broke_off { en: "The check broke off. That says nothing about this file.", de: "Die Prüfung ist abgebrochen. Das sagt nichts über diese Datei." }
    binary_file {
        en: "This file is not text, but a workbook, a picture or the like. Save it as CSV or as plain text.",
        de: "Diese Datei ist kein Text, sondern eine Arbeitsmappe, ein Bild oder Ähnliches. Speichere sie als CSV oder als reinen Text.",
    }
    unconvincing {
        en: "The text was not understood: what could be read does not look like an answer.",
        de: "Der Text wurde nicht verstanden: Was sich lesen ließ, sieht nicht wie eine Antwort aus.",
    }
    claim_without_size {
        en: "this claims a number of solutions, but not for which board. Give the board’s size.",
        de: "Das behauptet eine Anzahl von Lösungen, nennt aber kein Brett. Gib die Größe des Bretts an.",
    }
    claim_without_start {
        en: "whether this board has a tour depends on the start. Give the board and the start square.",
        de: "Ob dieses Brett eine Tour hat, hängt vom Start ab. Gib das Brett und das Startfeld an.",
    }
    claim_out_of_reach {
        en: "this claim was not checked, as the board takes too long to count here. Try the page “Count”.",
        de: "Diese Behauptung wurde nicht geprüft, denn das Zählen dauert hier zu lange. Versuche die Seite „Zählen“.",
    }
    not_understood { en: "this is neither a square nor a whole number from 0 up.", de: "Das ist weder ein Feld noch eine ganze Zahl ab 0." }
    empty_field { en: "a field that needs a number is empty.", de: "Ein Feld, in das eine Zahl gehört, ist leer." }
    cut_off { en: "the list is cut off here. Print it in full.", de: "Hier bricht die Liste ab. Gib sie ganz aus." }
    mixed_notation { en: "this does not fit the notation of the rest.", de: "Das passt nicht zur übrigen Schreibweise." }
    no_grid {
        en: "these numbers form neither a grid nor a path over numbered squares. Give each row of the board a line of its own.",
        de: "Diese Zahlen bilden weder ein Raster noch einen Weg über nummerierte Felder. Gib jeder Reihe des Bretts eine eigene Zeile.",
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
    side_by_side(size) {
        en: "this grid is {size}. If it is several boards side by side, print them one below the other.",
        de: "Dieses Raster ist {size}. Sind es mehrere Bretter nebeneinander, gib sie untereinander aus.",
    }
    other_size(size) { en: "It is an answer for {size}, unlike the others.", de: "Das ist eine Antwort für {size}, anders als die übrigen." }
    excluded_diagonals {
        en: "this is a file of CSPLib’s excluded-diagonals problem, which is not read. Its files with “init” or “blocks” are.",
        de: "Das ist eine Datei zum Excluded-Diagonals-Problem der CSPLib; sie wird nicht gelesen. Lesbar sind Dateien mit „init“ oder „blocks“.",
    }
    too_large_to_check(count, megabytes) {
        en: "This is too large. The limits are {count} queens or squares, and {megabytes} MB.",
        de: "Das ist zu groß. Die Grenzen sind {count} Damen oder Felder und {megabytes} MB.",
    }
    too_large_to_block(max) { en: "Squares can be blocked on boards up to n = {max} only.", de: "Gesperrte Felder gibt es nur auf Brettern bis n = {max}." }
}

impl Unreadable {
    /// Names the cause, after its line if it has one.
    pub fn message(&self, t: Lang) -> String {
        let Self { reason, place } = self;
        let cause = match *reason {
            Reason::Nothing => t.nothing_to_check().into(),
            Reason::FileNotOpened => t.file_not_opened().into(),
            Reason::BrokeOff => t.broke_off().into(),
            Reason::Binary => t.binary_file().into(),
            Reason::Unconvincing => t.unconvincing().into(),
            Reason::ClaimWithoutSize => t.claim_without_size().into(),
            Reason::ClaimWithoutStart => t.claim_without_start().into(),
            Reason::ClaimOutOfReach => t.claim_out_of_reach().into(),
            Reason::NotUnderstood => t.not_understood().into(),
            Reason::EmptyField => t.empty_field().into(),
            Reason::CutOff => t.cut_off().into(),
            Reason::Mixed => t.mixed_notation().into(),
            Reason::NoGrid => t.no_grid().into(),
            Reason::UnevenRow { expected, found } => t.uneven_row(&found, &expected),
            Reason::NotSquare(size) => t.grid_not_square(&size),
            Reason::OffTheBoard { size, counts_from } => t.off_this_board(&size, &u64::from(counts_from)),
            Reason::SideBySide(size) => t.side_by_side(&size),
            Reason::OtherSize(size) => t.other_size(&size),
            Reason::ExcludedDiagonals => t.excluded_diagonals().into(),
            Reason::TooLarge => t.too_large_to_check(&MAX_CHECKED, &(MAX_BYTES / 1_000_000)),
            Reason::TooLargeToComplete => t.too_large_to_block(&MAX_COMPLETED),
        };
        match place {
            Some(Quote { line, words }) => t.at_line(line, &excerpt(words)) + &cause,
            None => cause,
        }
    }
}

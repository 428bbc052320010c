//! Holds the words for a tour's ends and holes, for counts of tours, and for failures of the knight's worker.

use crate::run::WorkerError;
use crate::ui::texts::CommonTexts;
use locale::{Lang, texts};
use maths::knight::{Ending, TourSpec};

texts! {
    pub trait SpecTexts;

    end_square { en: "End square", de: "Zielfeld" }
    closed { en: "Closed", de: "Geschlossen" }
    holes { en: "Holes", de: "Löcher" }
    first_square { en: "start", de: "Start" }
    last_square { en: "end", de: "Ziel" }
    tour_legend { en: "Ring: start. Frame: end.", de: "Ring: Start. Rahmen: Ziel." }
    small_cross { en: "Small cross", de: "Kleines Kreuz" }
    large_cross { en: "Large cross", de: "Großes Kreuz" }
    mutilated_chessboard { en: "Mutilated chessboard", de: "Verstümmeltes Schachbrett" }
    ring { en: "Ring of eight", de: "Achterring" }

    click_sets { en: "Choose:", de: "Wähle:" }
    click_start { en: "The start", de: "Den Start" }
    click_end { en: "The end", de: "Das Ziel" }
    choose_any_start { en: "Choose a square to start there.", de: "Wähle ein Feld, um dort zu starten." }
    choose_start_or_any {
        en: "Choose a square to start there. Choose it again for any start.",
        de: "Wähle ein Feld, um dort zu starten. Wähle es noch einmal für einen beliebigen Start.",
    }
    choose_end_or_any {
        en: "Choose a square to end there. Choose it again for any end.",
        de: "Wähle ein Feld, um dort zu enden. Wähle es noch einmal für ein beliebiges Ziel.",
    }
    choose_holes {
        en: "Choose a square to cut it out, or to put it back.",
        de: "Wähle ein Feld, um es auszuschneiden oder wieder einzusetzen.",
    }
    draw_holes { en: "Draw holes", de: "Löcher zeichnen" }

    one_tour { en: "1 tour", de: "1 Tour" }
    some_tours(count) { en: "{count} tours", de: "{count} Touren" }
    one_closed_tour { en: "1 closed tour", de: "1 geschlossene Tour" }
    some_closed_tours(count) { en: "{count} closed tours", de: "{count} geschlossene Touren" }
    each_direction_counts {
        en: "A tour and the same one backwards count as two.",
        de: "Eine Tour und dieselbe rückwärts zählen als zwei.",
    }
    each_cycle_counts_once {
        en: "Each closed tour counts once, whatever its start and direction.",
        de: "Jeder Rundweg zählt einmal, egal mit welchem Start und in welcher Richtung.",
    }

    is_closed { en: "closed", de: "geschlossen" }
    magic { en: "magic", de: "magisch" }

    own_worker_not_loaded {
        en: "The part that does this work could not be loaded. Check the connection and try again.",
        de: "Der Teil, der diese Arbeit erledigt, ließ sich nicht laden. Prüfe die Verbindung und versuche es erneut.",
    }
    own_worker_crashed {
        en: "The work broke off. Perhaps the browser ended it for lack of memory.",
        de: "Die Arbeit ist abgebrochen. Vielleicht hat der Browser sie aus Speichermangel beendet.",
    }
    own_worker_out_of_memory {
        en: "The memory ran out. Close other tabs and try again, or choose a smaller board.",
        de: "Der Speicher reicht nicht. Schließe andere Tabs und versuche es erneut, oder wähle ein kleineres Brett.",
    }
}

/// Puts a number of tours into words, such as `1 closed tour`. `count` must be formatted already.
pub fn tour_count_text(t: Lang, spec: &TourSpec, count: &str) -> String {
    match (spec.ending, count) {
        (Ending::Open, "1") => t.one_tour().into(),
        (Ending::Open, _) => t.some_tours(&count),
        (Ending::Closed, "1") => t.one_closed_tour().into(),
        (Ending::Closed, _) => t.some_closed_tours(&count),
    }
}

/// Says whether a tour and its reverse count as one or two. Returns `None` where a given start or end, or a board of
/// one square, leaves no doubt.
pub fn how_tours_count(t: Lang, spec: &TourSpec) -> Option<&'static str> {
    match spec.anchor() {
        _ if spec.asks_for_cycles() => Some(t.each_cycle_counts_once()),
        None if spec.length() > 1 => Some(t.each_direction_counts()),
        _ => None,
    }
}

pub fn own_worker_error_text(t: Lang, error: WorkerError) -> &'static str {
    match error {
        WorkerError::NoSimd | WorkerError::NotLoaded => t.own_worker_not_loaded(),
        WorkerError::OtherBuild => t.worker_of_other_build(),
        WorkerError::Crashed => t.own_worker_crashed(),
        WorkerError::OutOfMemory => t.own_worker_out_of_memory(),
    }
}

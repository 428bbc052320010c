use super::request::TourRequest;
use crate::ui::texts::{Lang, texts};
use maths::knight::Ending;

texts! {
    visibility: pub(super),

    find_a_tour { en: "find a tour", de: "eine Tour finden" }
    tour_tab { en: "Tour", de: "Tour" }
    tour_heading { en: "A knight’s tour on any board", de: "Eine Springertour auf jedem Brett" }
    tour_task {
        en: "The knight visits every square exactly once. A closed tour ends one move from its start.",
        de: "Der Springer besucht jedes Feld genau einmal. Eine geschlossene Tour endet einen Zug vom Start entfernt.",
    }
    tour_sample { en: "A closed tour", de: "Eine geschlossene Tour" }
    drawing { en: "Show the tour as", de: "Tour zeigen als" }
    lines { en: "Lines", de: "Linien" }
    numbers { en: "Numbers", de: "Zahlen" }
    both { en: "Both", de: "Beides" }
    nearest_with_tour(size) { en: "Try {size}, which has a tour", de: "Probiere {size}: Dort gibt es eine Tour" }
    nearest_with_closed_tour(size) {
        en: "Try {size}, which has a closed tour",
        de: "Probiere {size}: Dort gibt es eine geschlossene Tour",
    }
    closed { en: "Closed", de: "Geschlossen" }
    closed_example(size) { en: "{size}, closed", de: "{size}, geschlossen" }
    tour_found(count, start, end) {
        en: "Tour found: {count} squares, from {start} to {end}",
        de: "Tour gefunden: {count} Felder, von {start} bis {end}",
    }
    closed_tour_found(count, start) {
        en: "Closed tour found: {count} squares, from {start} and back",
        de: "Geschlossene Tour gefunden: {count} Felder, von {start} und zurück",
    }
    construction_failed {
        en: "A tour should exist here, but building it failed. That is a fault of this page.",
        de: "Hier sollte es eine Tour geben, doch ihr Bau ist gescheitert. Das ist ein Fehler dieser Seite.",
    }
    no_closed_tour { en: "There is no closed tour on this board.", de: "Auf diesem Brett gibt es keine geschlossene Tour." }
    no_tour_from(start) { en: "There is no tour from {start}.", de: "Von {start} aus gibt es keine Tour." }
    tour_starts_here { en: "a tour starts here", de: "hier beginnt eine Tour" }
    choose_marked_start {
        en: "A tour starts on each square with a dot. Choose one.",
        de: "Auf jedem Feld mit Punkt beginnt eine Tour. Wähle eines.",
    }
    choose_marked_open_start {
        en: "An open tour starts on each square with a dot. Choose one.",
        de: "Auf jedem Feld mit Punkt beginnt eine offene Tour. Wähle eines.",
    }
    choose_any_start { en: "Choose a square to start there.", de: "Wähle ein Feld, um dort zu starten." }
    first_square { en: "start", de: "Start" }
    last_square { en: "end", de: "Ende" }
    tour_legend { en: "Ring: start. Frame: end.", de: "Ring: Start. Rahmen: Ende." }
    step_on(step, count, square) { en: "Step {step} of {count}: {square}", de: "Schritt {step} von {count}: {square}" }
    go_to_step { en: "Go to step", de: "Gehe zu Schritt" }
    start_at(square) { en: "Start at {square}", de: "Auf {square} starten" }
    colour_by_step { en: "Steps in view, earliest to latest", de: "Sichtbare Schritte, vom frühesten zum spätesten" }
    download_limit(format, count) { en: "{format}: up to {count} squares.", de: "{format}: bis {count} Felder." }
}

impl Lang {
    pub(super) fn tour_title(self, request: &TourRequest) -> String {
        let title = self.board_and_start(request.size, request.start);
        match request.ending {
            Ending::Open => title,
            Ending::Closed => self.closed_example(&title),
        }
    }
}

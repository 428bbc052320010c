//! Holds the texts of the Tour page.

use locale::texts;

texts! {
    pub trait TourTexts;

    find_a_tour { en: "find a tour", de: "eine Tour finden" }
    tour_tab { en: "One tour", de: "Eine Tour" }
    tour_heading { en: "A knight’s tour on any board", de: "Eine Springertour auf jedem Brett" }
    tour_task {
        en: "A closed tour ends one move from its start.",
        de: "Eine geschlossene Tour endet einen Zug vom Start entfernt.",
    }
    drawing { en: "Show the tour as", de: "Tour zeigen als" }
    lines { en: "Lines", de: "Linien" }
    numbers { en: "Numbers", de: "Zahlen" }
    both { en: "Both", de: "Beides" }
    nearest_with_tour(size) { en: "Try {size}, which has a tour", de: "Probiere {size}: Dort gibt es eine Tour" }
    nearest_with_closed_tour(size) {
        en: "Try {size}, which has a closed tour",
        de: "Probiere {size}: Dort gibt es eine geschlossene Tour",
    }
    searching { en: "Searching …", de: "Suche läuft …" }
    search_stopped { en: "Stopped. Whether there is a tour is still open.", de: "Gestoppt. Ob es eine Tour gibt, bleibt offen." }
    cannot_be_the_end { en: "cannot be the end", de: "kann nicht das Ziel sein" }
    crosses_are_no_ends { en: "No such tour ends on a square with a cross.", de: "Auf einem Feld mit Kreuz endet keine solche Tour." }
    mark_impossible_ends { en: "Cross out the squares that cannot be the end", de: "Felder durchkreuzen, die nicht das Ziel sein können" }
    end_at(square) { en: "End at {square}", de: "Auf {square} enden" }
    tour_starts_here { en: "a tour starts here", de: "hier beginnt eine Tour" }
    choose_marked_start {
        en: "A tour starts on each square with a dot. Choose one.",
        de: "Auf jedem Feld mit Punkt beginnt eine Tour. Wähle eines.",
    }
    choose_marked_open_start {
        en: "An open tour starts on each square with a dot. Choose one.",
        de: "Auf jedem Feld mit Punkt beginnt eine offene Tour. Wähle eines.",
    }
    step_on(step, count, square) { en: "Step {step} of {count}: {square}", de: "Schritt {step} von {count}: {square}" }
    go_to_step { en: "Go to step", de: "Gehe zu Schritt" }
    start_at(square) { en: "Start at {square}", de: "Auf {square} starten" }
    colour_by_step { en: "Steps in view, earliest to latest", de: "Sichtbare Schritte, vom frühesten zum spätesten" }
    download_limit(format, count) { en: "{format}: up to {count} squares.", de: "{format}: bis {count} Felder." }
}

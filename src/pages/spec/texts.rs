use crate::run::WorkerError;
use crate::ui::texts::{Lang, Localize, texts};
use maths::knight::{Ending, Features, Likeness, Obstacle, TourSpec};

texts! {
    visibility: pub,

    end_square { en: "End square", de: "Zielfeld" }
    closed { en: "Closed", de: "Geschlossen" }
    holes { en: "Holes", de: "Löcher" }
    first_square { en: "start", de: "Start" }
    last_square { en: "end", de: "Ziel" }
    tour_legend { en: "Ring: start. Frame: end.", de: "Ring: Start. Rahmen: Ziel." }
    closed_example(size) { en: "{size}, closed", de: "{size}, geschlossen" }
    board_to(board, end) { en: "{board} to {end}", de: "{board} bis {end}" }
    one_hole { en: "1 hole", de: "1 Loch" }
    some_holes(count) { en: "{count} holes", de: "{count} Löcher" }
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

    no_closed_tour { en: "There is no closed tour on this board.", de: "Auf diesem Brett gibt es keine geschlossene Tour." }
    no_tour_from(start) { en: "There is no tour from {start}.", de: "Von {start} aus gibt es keine Tour." }
    no_tour_to(end) { en: "No tour ends on {end}.", de: "Auf {end} endet keine Tour." }
    no_tour_between(start, end) { en: "There is no tour from {start} to {end}.", de: "Von {start} nach {end} gibt es keine Tour." }
    no_closed_tour_between(start, end) {
        en: "There is no closed tour from {start} to {end}.",
        de: "Von {start} nach {end} gibt es keine geschlossene Tour.",
    }
    one_tour { en: "1 tour", de: "1 Tour" }
    some_tours(count) { en: "{count} tours", de: "{count} Touren" }
    one_closed_tour { en: "1 closed tour", de: "1 geschlossene Tour" }
    some_closed_tours(count) { en: "{count} closed tours", de: "{count} geschlossene Touren" }
    each_direction_counts {
        en: "A tour and the same one backwards count as two.",
        de: "Eine Tour und dieselbe rückwärts zählen als zwei.",
    }
    each_cycle_counts_once {
        en: "Each round trip counts once, whatever its start and direction.",
        de: "Jeder Rundweg zählt einmal, egal mit welchem Start und in welcher Richtung.",
    }

    half_turn_symmetric { en: "same after a half turn", de: "gleich nach halber Drehung" }
    quarter_turn_symmetric { en: "same after a quarter turn", de: "gleich nach Vierteldrehung" }
    mirror_symmetric { en: "same in a mirror", de: "gleich im Spiegel" }
    is_closed { en: "closed", de: "geschlossen" }
    is_symmetric(how) { en: "It is symmetric: the {how}.", de: "Sie ist symmetrisch: {how}." }
    magic { en: "magic", de: "magisch" }
    is_magic(rows, columns) {
        en: "It is magic: each row adds up to {rows}, and each column to {columns}.",
        de: "Sie ist magisch: Jede Reihe ergibt {rows}, jede Spalte {columns}.",
    }
    has_magic_rows(sum) { en: "Each row adds up to {sum}.", de: "Jede Reihe ergibt {sum}." }
    has_magic_columns(sum) { en: "Each column adds up to {sum}.", de: "Jede Spalte ergibt {sum}." }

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

impl Lang {
    /// Such as `8 × 8 from a1 to h1, 2 holes`.
    pub fn spec_title(self, spec: &TourSpec) -> String {
        let size = spec.size;
        let mut title =
            spec.start.map_or_else(|| size.localize(self), |start| self.board_and_start(size, start));
        if let Some(end) = spec.end {
            title = self.board_to(&title, &self.square(size, end));
        }
        if !spec.holes().is_empty() {
            title = format!("{title}, {}", self.hole_count(spec.holes().len()));
        }
        if spec.ending == Ending::Closed { self.closed_example(&title) } else { title }
    }

    pub fn hole_count(self, count: usize) -> String {
        if count == 1 { self.one_hole().into() } else { self.some_holes(&count) }
    }

    /// `count` is as it is to be shown.
    pub fn tour_count(self, spec: &TourSpec, count: &str) -> String {
        match (spec.ending, count) {
            (Ending::Open, "1") => self.one_tour().into(),
            (Ending::Open, _) => self.some_tours(&count),
            (Ending::Closed, "1") => self.one_closed_tour().into(),
            (Ending::Closed, _) => self.some_closed_tours(&count),
        }
    }

    /// `None` where a given end leaves no doubt.
    pub fn how_tours_count(self, spec: &TourSpec) -> Option<&'static str> {
        match spec.anchor() {
            _ if spec.asks_for_cycles() => Some(self.each_cycle_counts_once()),
            None if spec.length() > 1 => Some(self.each_direction_counts()),
            _ => None,
        }
    }

    /// That there is none, as widely as is known, and why.
    pub fn no_such_tour(self, spec: &TourSpec, obstacle: Obstacle) -> String {
        let name = |square| self.square(spec.size, square);
        let holds_for_any_ends = spec.clone().with_ends(None, None).obstacle().is_some();
        let verdict = match (spec.start.map(name), spec.end.map(name), spec.ending) {
            (.., Ending::Closed) if holds_for_any_ends || spec.asks_for_cycles() => {
                self.no_closed_tour().into()
            }
            _ if holds_for_any_ends => self.no_tour().into(),
            (Some(start), Some(end), Ending::Closed) => self.no_closed_tour_between(&start, &end),
            (Some(start), Some(end), Ending::Open) => self.no_tour_between(&start, &end),
            (Some(start), None, _) => self.no_tour_from(&start),
            (None, Some(end), _) => self.no_tour_to(&end),
            (None, None, _) => self.no_tour().into(),
        };
        format!("{verdict} {}", self.obstacle(spec.size, obstacle))
    }

    pub fn likeness(self, likeness: Likeness) -> &'static str {
        match likeness {
            Likeness::QuarterTurn => self.quarter_turn_symmetric(),
            Likeness::HalfTurn => self.half_turn_symmetric(),
            Likeness::Mirror => self.mirror_symmetric(),
        }
    }

    /// A sentence that calls it a tour, with those that say what is special about it.
    pub fn with_features(self, sentence: String, features: Features) -> String {
        let symmetry = features.likeness.map(|likeness| self.is_symmetric(&self.likeness(likeness)));
        let magic = match (features.row_sum, features.column_sum) {
            (Some(rows), Some(columns)) => Some(self.is_magic(&rows, &columns)),
            (Some(sum), None) => Some(self.has_magic_rows(&sum)),
            (None, Some(sum)) => Some(self.has_magic_columns(&sum)),
            (None, None) => None,
        };
        let join = |text: String, more: String| format!("{}. {more}", text.trim_end_matches('.'));
        symmetry.into_iter().chain(magic).fold(sentence, join)
    }

    pub fn own_worker_error(self, error: WorkerError) -> &'static str {
        match error {
            WorkerError::NoSimd | WorkerError::NotLoaded => self.own_worker_not_loaded(),
            WorkerError::OtherBuild => self.worker_of_other_build(),
            WorkerError::Crashed => self.own_worker_crashed(),
            WorkerError::OutOfMemory => self.own_worker_out_of_memory(),
        }
    }
}

use maths::knight::Obstacle;

texts! {
    tour_tab { en: "Tour", de: "Tour" }
    tour_heading { en: "A knight’s tour on any board", de: "Eine Springertour auf jedem Brett" }
    tour_task {
        en: "The knight visits every square exactly once. A closed tour ends one move from its start.",
        de: "Der Springer besucht jedes Feld genau einmal. Eine geschlossene Tour endet einen Zug vom Start entfernt.",
    }
    board { en: "Board", de: "Brett" }
    start_square { en: "Start square", de: "Startfeld" }
    closed { en: "Closed", de: "Geschlossen" }
    closed_example(size) { en: "{size}, closed", de: "{size}, geschlossen" }
    board_from(size, start) { en: "{size} from {start}", de: "{size} ab {start}" }
    one_square_tour { en: "Tour found: the knight only has to stand there.", de: "Tour gefunden: Der Springer muss nur dastehen." }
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
    no_tour { en: "There is no tour on this board.", de: "Auf diesem Brett gibt es keine Tour." }
    no_closed_tour { en: "There is no closed tour on this board.", de: "Auf diesem Brett gibt es keine geschlossene Tour." }
    no_tour_from(start) { en: "There is no tour from {start}.", de: "Von {start} aus gibt es keine Tour." }
    unreachable(square) {
        en: "No sequence of moves takes the knight to {square}.",
        de: "Keine Zugfolge bringt den Springer nach {square}.",
    }
    odd_area {
        en: "Every move changes the colour, so a round trip needs as many light squares as dark ones. \
             This board has an odd number of squares.",
        de: "Jeder Zug wechselt die Farbe, ein Rundweg braucht also gleich viele helle und dunkle Felder. \
             Dieses Brett hat eine ungerade Zahl von Feldern.",
    }
    wrong_colour {
        en: "Every move changes the colour, and the corners’ colour has one square more than the other. \
             So a tour must start and end on that colour.",
        de: "Jeder Zug wechselt die Farbe, und die Farbe der Ecken hat ein Feld mehr als die andere. \
             Eine Tour muss also auf dieser Farbe beginnen und enden.",
    }
    four_lines_closed {
        en: "From the two outer lines of the four, the knight can only jump to the inner two. A round trip \
             would have to alternate outer and inner, as it alternates light and dark, and so would meet \
             outer squares of one colour only.",
        de: "Von den beiden äußeren der vier Linien kommt der Springer nur auf die inneren. Ein Rundweg müsste \
             zwischen außen und innen wechseln wie zwischen hell und dunkel und träfe so nur äußere Felder \
             einer Farbe.",
    }
    inner_line {
        en: "From the two outer lines of the four, the knight can only jump to the inner two. Starting inside, \
             it would have to alternate inner and outer, as it alternates light and dark, and so would meet \
             outer squares of one colour only.",
        de: "Von den beiden äußeren der vier Linien kommt der Springer nur auf die inneren. Bei einem Start innen \
             müsste er zwischen innen und außen wechseln wie zwischen hell und dunkel und träfe so nur äußere \
             Felder einer Farbe.",
    }
    exhausted {
        en: "A complete search has just ruled out every possible ride.",
        de: "Eine vollständige Suche hat soeben jeden möglichen Weg ausgeschlossen.",
    }
    tour_starts_here { en: "a tour starts here", de: "hier beginnt eine Tour" }
    choose_marked_start {
        en: "A tour starts on each square with a dot. Click one.",
        de: "Auf jedem Feld mit Punkt beginnt eine Tour. Klicke eines an.",
    }
    choose_marked_open_start {
        en: "An open tour starts on each square with a dot. Click one.",
        de: "Auf jedem Feld mit Punkt beginnt eine offene Tour. Klicke eines an.",
    }
    choose_any_start { en: "Click a square to start there.", de: "Klicke ein Feld an, um dort zu starten." }
    first_square { en: "start", de: "Start" }
    last_square { en: "end", de: "Ende" }
    tour_legend { en: "Ring: start. Frame: end.", de: "Ring: Start. Rahmen: Ende." }
    step_on(step, count, square) { en: "Step {step} of {count}: {square}", de: "Schritt {step} von {count}: {square}" }
    go_to_step { en: "Go to step", de: "Gehe zu Schritt" }
    go_to_square { en: "Go to square", de: "Gehe zu Feld" }
    start_at(square) { en: "Start at {square}", de: "Auf {square} starten" }
    colour_by_step { en: "Steps in view, earliest to latest", de: "Sichtbare Schritte, vom frühesten zum spätesten" }
    download_limit(format, count) { en: "{format}: up to {count} squares.", de: "{format}: bis {count} Felder." }
}

impl super::Lang {
    pub fn obstacle(self, obstacle: Obstacle) -> String {
        match obstacle {
            Obstacle::Unreachable(square) => self.unreachable(&square),
            Obstacle::OddArea => self.odd_area().into(),
            Obstacle::WrongColour => self.wrong_colour().into(),
            Obstacle::FourLinesClosed => self.four_lines_closed().into(),
            Obstacle::InnerLine => self.inner_line().into(),
            Obstacle::Exhausted => self.exhausted().into(),
        }
    }
}

//! Says why there is no solution, or no tour.

use crate::Lang;
use maths::board::{Size, Square};
use maths::knight::{Ending, Obstacle, PruneReason, TourSpec};
use maths::queens::{Fault, Givens};

texts! {
    impl Lang;

    no_completion { en: "There is no solution from this position.", de: "Von dieser Stellung aus gibt es keine Lösung." }
    no_queens_on_two {
        en: "There is no solution: on 2 × 2 a queen attacks all three other squares.",
        de: "Es gibt keine Lösung: Auf 2 × 2 bedroht eine Dame alle drei anderen Felder.",
    }
    no_queens_on_three {
        en: "There is no solution: on 3 × 3, wherever the queen of the middle row stands, the other two \
             are left with no squares, or with two in one column.",
        de: "Es gibt keine Lösung: Wo auf 3 × 3 die Dame der mittleren Reihe auch steht, den beiden \
             anderen bleibt kein Feld oder nur zwei in derselben Spalte.",
    }
    is_cut_off(square) { en: "{square} can no longer be reached.", de: "{square} ist nicht mehr zu erreichen." }
    two_last_squares(a, b) { en: "{a} and {b} would both have to be last.", de: "{a} und {b} müssten beide das letzte Feld sein." }
    wrong_last_square(square) {
        en: "{square} would have to be last, and has the wrong colour.",
        de: "{square} müsste das letzte Feld sein und hat dafür die falsche Farbe.",
    }
    too_few_moves {
        en: "the free squares cannot all get a way in and a way out.",
        de: "Nicht jedes freie Feld kann noch einen Eingang und einen Ausgang bekommen.",
    }
    no_tour { en: "There is no tour on this board.", de: "Auf diesem Brett gibt es keine Tour." }
    no_closed_tour { en: "There is no closed tour on this board.", de: "Auf diesem Brett gibt es keine geschlossene Tour." }
    no_tour_from(start) { en: "There is no tour from {start}.", de: "Von {start} aus gibt es keine Tour." }
    no_tour_to(end) { en: "No tour ends on {end}.", de: "Auf {end} endet keine Tour." }
    no_tour_between(start, end) { en: "There is no tour from {start} to {end}.", de: "Von {start} nach {end} gibt es keine Tour." }
    no_closed_tour_between(start, end) {
        en: "There is no closed tour from {start} to {end}.",
        de: "Von {start} nach {end} gibt es keine geschlossene Tour.",
    }
    unreachable(square) {
        en: "No sequence of moves takes the knight to {square}.",
        de: "Keine Zugfolge bringt den Springer nach {square}.",
    }
    odd_area {
        en: "Every move changes the colour, so a closed tour needs as many light squares as dark ones. \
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
        en: "From the two outer lines of the four, the knight can only jump to the inner two. A closed tour \
             would have to alternate outer and inner, as it alternates light and dark, and so would meet \
             outer squares of one colour only.",
        de: "Von den beiden äußeren der vier Linien kommt der Springer nur auf die inneren. Ein Rundweg müsste \
             zwischen außen und innen wechseln wie zwischen hell und dunkel und träfe so nur äußere Felder \
             einer Farbe.",
    }
    split_by_centre {
        en: "Without the four centre squares, the board falls into six parts with no move between them: the \
             corners and two cycles. Four squares can join five parts at most.",
        de: "Ohne die vier Mittelfelder zerfällt das Brett in sechs Teile, zwischen denen es keinen Zug gibt: \
             die Ecken und zwei Ringe. Vier Felder verbinden aber höchstens fünf Teile.",
    }
    inner_line {
        en: "From the two outer lines of the four, the knight can only jump to the inner two. Starting or ending inside, \
             it would have to alternate inner and outer, as it alternates light and dark, and so would meet \
             outer squares of one colour only.",
        de: "Von den beiden äußeren der vier Linien kommt der Springer nur auf die inneren. Mit Start oder Ziel innen \
             müsste er zwischen innen und außen wechseln wie zwischen hell und dunkel und träfe so nur äußere \
             Felder einer Farbe.",
    }
    same_ends {
        en: "A tour visits no square twice. To return to the start, ask for a closed tour.",
        de: "Eine Tour besucht kein Feld zweimal. Für einen Rundweg wähle „Geschlossen“.",
    }
    ends_apart {
        en: "A closed tour ends one knight’s move from its start.",
        de: "Eine geschlossene Tour endet einen Springerzug von ihrem Start entfernt.",
    }
    ends_of_one_colour {
        en: "Every move changes the colour, and the number of squares is even. So a tour ends on the other colour \
             than it starts on.",
        de: "Jeder Zug wechselt die Farbe, und die Zahl der Felder ist gerade. Eine Tour endet also auf der anderen \
             Farbe, als sie beginnt.",
    }
    colour_surplus(count) {
        en: "Every move changes the colour, but one colour has {count} squares more than the other.",
        de: "Jeder Zug wechselt die Farbe, doch eine Farbe hat {count} Felder mehr als die andere.",
    }
    rarer_colour(square) {
        en: "Every move changes the colour, and one colour has a square more. A tour starts and ends on that \
             colour, and {square} has the other.",
        de: "Jeder Zug wechselt die Farbe, und eine Farbe hat ein Feld mehr. Auf ihr beginnt und endet jede Tour, \
             doch {square} hat die andere.",
    }
    one_neighbour(square) {
        en: "Only one move leads to {square}, so the knight could not leave it again. But the tour has no end to \
             spare for it.",
        de: "Nur ein Zug führt nach {square}, der Springer käme also nicht wieder weg. Die Tour hat aber kein Ende \
             dafür übrig.",
    }
    cut_vertex(square) {
        en: "Without {square} the board falls into parts, and the knight would need that square twice to join them.",
        de: "Ohne {square} zerfällt das Brett in Teile, und um sie zu verbinden, bräuchte der Springer das Feld zweimal.",
    }
    too_few_moves_at_all {
        en: "The squares cannot all get a way in and a way out.",
        de: "Nicht jedes Feld kann einen Eingang und einen Ausgang bekommen.",
    }
    exhausted {
        en: "A complete search has just ruled out every possible path.",
        de: "Eine vollständige Suche hat soeben jeden möglichen Weg ausgeschlossen.",
    }
}

impl Lang {
    /// Says that the queens have no solution from these givens, and why, where that is plain to see.
    pub fn no_solution(self, givens: &Givens) -> String {
        let position = givens.position();
        match Fault::find(&position) {
            Some(fault) => format!("{} {}", self.no_completion(), self.queens_fault(position.size, fault)),
            None if givens.is_empty() => self.no_queens(givens.n() as u64).into(),
            None => self.no_completion().into(),
        }
    }

    /// Says that there is no such tour, and why. If the obstacle holds whatever the ends, it speaks of the whole board.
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

    /// Says why the empty board has no solution. `n` must be 2 or 3.
    pub fn no_queens(self, n: u64) -> &'static str {
        if n == 2 { self.no_queens_on_two() } else { self.no_queens_on_three() }
    }

    /// Says why a path cannot become a tour, in a clause that is to follow a colon.
    pub fn prune_reason(self, board: Size, reason: PruneReason<Square>) -> String {
        let name = |square| self.square(board, square);
        match reason {
            PruneReason::CutOff(square) => self.is_cut_off(&name(square)),
            PruneReason::TwoLastSquares(a, b) => self.two_last_squares(&name(a), &name(b)),
            PruneReason::WrongLastSquare(square) => self.wrong_last_square(&name(square)),
            PruneReason::TooFewMoves => self.too_few_moves().into(),
        }
    }

    /// Explains an obstacle that rules out a tour.
    pub fn obstacle(self, board: Size, obstacle: Obstacle) -> String {
        match obstacle {
            Obstacle::Unreachable(square) => self.unreachable(&self.square(board, square)),
            Obstacle::OddArea => self.odd_area().into(),
            Obstacle::WrongColour => self.wrong_colour().into(),
            Obstacle::FourLinesClosed => self.four_lines_closed().into(),
            Obstacle::SplitByCentre => self.split_by_centre().into(),
            Obstacle::InnerLine => self.inner_line().into(),
            Obstacle::SameEnds => self.same_ends().into(),
            Obstacle::EndsApart => self.ends_apart().into(),
            Obstacle::EndsOfOneColour => self.ends_of_one_colour().into(),
            Obstacle::ColourSurplus(1) => self.odd_area().into(),
            Obstacle::ColourSurplus(count) => self.colour_surplus(&count),
            Obstacle::RarerColour(square) => self.rarer_colour(&self.square(board, square)),
            Obstacle::OneNeighbour(square) => self.one_neighbour(&self.square(board, square)),
            Obstacle::CutVertex(square) => self.cut_vertex(&self.square(board, square)),
            Obstacle::TooFewMoves => self.too_few_moves_at_all().into(),
            Obstacle::Exhausted => self.exhausted().into(),
        }
    }
}

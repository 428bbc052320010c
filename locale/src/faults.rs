//! Says which rule a position breaks.

use crate::Lang;
use maths::board::Size;
use maths::game::Fault;
use maths::knight;
use maths::queens::{self, AttackLine};

texts! {
    impl Lang;

    queens_clash(a, b, line) {
        en: "The queens on {a} and {b} attack each other along {line}.",
        de: "Die Damen auf {a} und {b} bedrohen sich über {line}.",
    }
    the_row { en: "the row", de: "die Reihe" }
    the_column { en: "the column", de: "die Spalte" }
    the_diagonal { en: "the diagonal", de: "die Diagonale" }
    queen_twice(square) { en: "Two queens stand on {square}.", de: "Auf {square} stehen zwei Damen." }
    queen_on_blocked(square) { en: "The queen on {square} stands on a blocked square.", de: "Die Dame auf {square} steht auf einem gesperrten Feld." }

    step_is_no_move(step, from, to) {
        en: "Step {step}, from {from} to {to}, is not a knight’s move.",
        de: "Schritt {step}, von {from} nach {to}, ist kein Springerzug.",
    }
    step_revisits(step, square) { en: "Step {step} visits {square} a second time.", de: "Schritt {step} besucht {square} zum zweiten Mal." }
    step_in_hole(step, square) { en: "Step {step} lands on {square}, which is a hole.", de: "Schritt {step} landet auf {square}, einem Loch." }
    number_twice(number, a, b) { en: "The number {number} occurs twice, on {a} and {b}.", de: "Die Zahl {number} kommt doppelt vor, auf {a} und {b}." }
    number_missing(number, next) {
        en: "The number {number} is missing; the next one stands on {next}.",
        de: "Die Zahl {number} fehlt; die nächste steht auf {next}.",
    }
}

impl Lang {
    /// Says which rule is broken, and on which squares.
    pub fn fault(self, board: Size, fault: Fault) -> String {
        let name = |square| self.square(board, square);
        match fault {
            Fault::Queens(fault) => self.queens_fault(board, fault),
            Fault::Knight(knight::Fault::NoMove { step, from, to }) => {
                self.step_is_no_move(&step, &name(from), &name(to))
            }
            Fault::Knight(knight::Fault::Revisit { step, square }) => {
                self.step_revisits(&step, &name(square))
            }
            Fault::Knight(knight::Fault::InHole { step, square }) => self.step_in_hole(&step, &name(square)),
            Fault::Knight(knight::Fault::NumberTwice { number, squares: [a, b] }) => {
                self.number_twice(&number, &name(a), &name(b))
            }
            Fault::Knight(knight::Fault::NumberMissing { number, next }) => {
                self.number_missing(&number, &name(next))
            }
        }
    }

    pub fn queens_fault(self, board: Size, fault: queens::Fault) -> String {
        let name = |square| self.square(board, square);
        match fault {
            queens::Fault::Clash(a, b, line) => {
                self.queens_clash(&name(a), &name(b), &self.attack_line(line))
            }
            queens::Fault::Twice(square) => self.queen_twice(&name(square)),
            queens::Fault::OnBlockedSquare(square) => self.queen_on_blocked(&name(square)),
        }
    }

    /// Names the line along which two queens attack each other, such as `the row`.
    pub fn attack_line(self, line: AttackLine) -> &'static str {
        match line {
            AttackLine::Row => self.the_row(),
            AttackLine::Column => self.the_column(),
            AttackLine::Diagonal => self.the_diagonal(),
        }
    }
}

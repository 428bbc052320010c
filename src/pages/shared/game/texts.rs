//! Holds the words on and round a board to play on.

use locale::texts;

texts! {
    pub trait GameTexts;

    redo { en: "Redo", de: "Wiederholen" }
    hint { en: "Hint", de: "Tipp" }
    at_fault { en: "breaks the rules", de: "verstößt gegen die Regeln" }
    possible_move { en: "possible move", de: "möglicher Zug" }
    move_with_onward_moves { en: "possible move, with its onward moves", de: "möglicher Zug, mit seinen Auswegen" }
    queens_placed(count, goal) { en: "Queens: {count} of {goal}", de: "Damen: {count} von {goal}" }
    squares_visited(count, goal) { en: "Squares: {count} of {goal}", de: "Felder: {count} von {goal}" }

    is_taken(square) { en: "{square} is taken already.", de: "{square} ist schon belegt." }
    confirm_take_back(square, moves) {
        en: "Choose {square} once more to take back {moves} moves.",
        de: "Wähle {square} noch einmal, um {moves} Züge zurückzunehmen.",
    }
    took_back(moves) {
        en: "{moves} moves taken back. Undo restores them.",
        de: "{moves} Züge zurückgenommen. „Rückgängig“ holt sie wieder.",
    }
    would_be_taken_back { en: "would be taken back", de: "würde zurückgenommen" }
    is_no_move_from(square, at) { en: "{square} is not a knight’s move from {at}.", de: "{square} ist keinen Springerzug von {at} entfernt." }
}

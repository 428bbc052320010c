//! Holds the words of the overview of a large board, and of the playback controls.

use locale::texts;

texts! {
    pub trait ViewerTexts;

    overview {
        en: "Overview of the board. Arrow keys move the chosen place, plus and minus zoom.",
        de: "Übersicht des Bretts. Pfeiltasten bewegen die gewählte Stelle, Plus und Minus zoomen.",
    }
    overview_help {
        en: "Click to choose a place, drag to move, scroll or pinch to zoom.",
        de: "Klicken wählt eine Stelle, Ziehen verschiebt, Mausrad oder zwei Finger zoomen.",
    }
    overview_touch_help {
        en: "Tap to choose a place. Pinch to zoom, then drag to move.",
        de: "Tippe auf eine Stelle, um sie zu wählen. Zoome mit zwei Fingern und verschiebe dann mit einem.",
    }
    zoom_in { en: "Zoom in", de: "Vergrößern" }
    zoom_out { en: "Zoom out", de: "Verkleinern" }
    whole_board { en: "Whole board", de: "Ganzes Brett" }
    around(square) { en: "Around {square}", de: "Rund um {square}" }
    chosen { en: "chosen", de: "gewählt" }
    play { en: "Play", de: "Abspielen" }
    step { en: "Step", de: "Schritt" }
    step_back { en: "Step back", de: "Schritt zurück" }
    step_forward { en: "Step forward", de: "Schritt vor" }
    to_start { en: "To the start", de: "Zum Anfang" }
    to_end { en: "To the end", de: "Zum Ende" }
    player_keys {
        en: "Keys: Space plays and pauses, ← and → step, Home and End jump.",
        de: "Tasten: Leertaste spielt und hält an, ← und → gehen einen Schritt, Pos1 und Ende springen.",
    }
}

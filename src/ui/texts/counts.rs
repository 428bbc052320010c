//! Holds the words that the queens' and the knight's counts share.

use locale::texts;

texts! {
    pub trait CountTexts;

    count_tab { en: "Count", de: "Zählen" }
    count_stopped(percent) { en: "Stopped at {percent} %", de: "Gestoppt bei {percent} %" }
    published_heading { en: "Published counts", de: "Veröffentlichte Anzahlen" }
    start_again { en: "Start again", de: "Neu starten" }
}

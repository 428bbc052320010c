use crate::request::Page;

texts! {
    puzzles { en: "Puzzles", de: "Rätsel" }
    pages { en: "Pages", de: "Seiten" }
    language { en: "Language", de: "Sprache" }
    queens { en: "Queens", de: "Damen" }
    queen { en: "Queen", de: "Dame" }
    knight { en: "Knight", de: "Springer" }
    board_size { en: "Board size", de: "Brettgröße" }
    examples { en: "Try:", de: "Zum Beispiel:" }
    start { en: "Start", de: "Start" }
    pause { en: "Pause", de: "Pause" }
    resume { en: "Resume", de: "Fortsetzen" }
    stop { en: "Stop", de: "Stopp" }
    close { en: "Close", de: "Schließen" }
    go { en: "Go", de: "Los" }
    progress { en: "Progress", de: "Fortschritt" }
    copy { en: "Copy", de: "Kopieren" }
    copied { en: "Copied", de: "Kopiert" }
    download(format) { en: "Download {format}", de: "{format} herunterladen" }
    download_failed {
        en: "The browser could not make the file.",
        de: "Der Browser konnte die Datei nicht anlegen.",
    }
    same_board { en: "On the same board:", de: "Auf demselben Brett:" }
    list_them { en: "list all solutions", de: "alle Lösungen auflisten" }
    count_them { en: "count the solutions", de: "die Lösungen zählen" }
    build_one { en: "build one by formula", de: "eine nach Formel bauen" }
    find_a_tour { en: "find a tour", de: "eine Tour finden" }
    watch_the_search { en: "watch the search", de: "der Suche zusehen" }
    try_it { en: "try it yourself", de: "selbst probieren" }
    queens_title(n) { en: "{n} queens", de: "{n} Damen" }
    one_queen { en: "1 queen", de: "1 Dame" }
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
}

impl super::Lang {
    /// The words of a link that leads to this page.
    pub fn invitation(self, page: Page) -> &'static str {
        match page {
            Page::Solutions => self.list_them(),
            Page::Count => self.count_them(),
            Page::Build => self.build_one(),
            Page::Tour => self.find_a_tour(),
            Page::QueensSteps | Page::KnightSteps => self.watch_the_search(),
            Page::QueensPlay | Page::KnightPlay => self.try_it(),
        }
    }

    pub fn n_queens(self, n: u64) -> String {
        if n == 1 { self.one_queen().into() } else { self.queens_title(&n) }
    }

    /// Why there is no solution, for n = 2 and 3.
    pub fn no_queens(self, n: u64) -> &'static str {
        if n == 2 { self.no_queens_on_two() } else { self.no_queens_on_three() }
    }
}

use crate::ui::texts::texts;

texts! {
    visibility: pub(super),

    watch_the_search { en: "watch the search", de: "der Suche zusehen" }
    steps_tab { en: "Steps", de: "Schritte" }
    queens_steps_heading { en: "Backtracking, step by step", de: "Backtracking Schritt für Schritt" }
    queens_steps_task {
        en: "Row by row the search tries each square, and takes a queen back when it is stuck.",
        de: "Reihe für Reihe probiert die Suche jedes Feld und nimmt eine Dame zurück, wenn es nicht weitergeht.",
    }
    knight_steps_heading { en: "The knight’s search, step by step", de: "Die Suche des Springers Schritt für Schritt" }
    knight_steps_task {
        en: "The knight tries one move after the other, and takes a move back when it is stuck.",
        de: "Der Springer probiert einen Zug nach dem anderen und nimmt einen zurück, wenn es nicht weitergeht.",
    }
    steps_sample { en: "Stuck: the search has to go back", de: "Sackgasse: Die Suche muss zurück" }
    first_solution_example(n) { en: "first solution for {n}", de: "erste Lösung für {n}" }
    method { en: "Method", de: "Verfahren" }
    textbook { en: "Textbook backtracking", de: "Backtracking nach Lehrbuch" }
    pruned { en: "Cut hopeless branches", de: "Aussichtsloses abschneiden" }
    warnsdorff { en: "Warnsdorff’s rule", de: "Warnsdorff-Regel" }
    speed(steps) { en: "Steps a second: {steps}", de: "Schritte pro Sekunde: {steps}" }
    next_solution { en: "Next solution", de: "Nächste Lösung" }
    next_dead_end { en: "Next dead end", de: "Nächste Sackgasse" }
    dead_end { en: "dead end", de: "Sackgasse" }
    step_number(step) { en: "Step {step}", de: "Schritt {step}" }
    squares_tried { en: "Squares tried", de: "Felder probiert" }
    pieces_placed { en: "Placed", de: "Gesetzt" }
    taken_back { en: "Taken back", de: "Zurückgenommen" }
    resting_at(step) { en: "Paused at step {step}", de: "Angehalten bei Schritt {step}" }
    solution_at(number, step) { en: "Solution no. {number}, at step {step}", de: "Lösung Nr. {number}, bei Schritt {step}" }
    tour_at(step) { en: "Tour found at step {step}", de: "Tour gefunden bei Schritt {step}" }
    search_ended(count) { en: "The search is over. Solutions: {count}", de: "Die Suche ist zu Ende. Lösungen: {count}" }
    search_ended_without_tour {
        en: "The search is over: there is no tour from this square.",
        de: "Die Suche ist zu Ende: Von diesem Feld aus gibt es keine Tour.",
    }
    pseudocode { en: "Pseudocode", de: "Pseudocode" }
    queens_code {
        en: "fill(row):\n  for each square of the row:\n    if it is attacked: skip it\n    place a queen\n    \
             if all rows are full: a solution\n    else: fill(next row)\n    take the queen back",
        de: "fülle(Reihe):\n  für jedes Feld der Reihe:\n    wenn bedroht: überspringen\n    Dame setzen\n    \
             wenn alle Reihen voll: Lösung\n    sonst: fülle(nächste Reihe)\n    Dame zurücknehmen",
    }
    queens_start { en: "The board is empty. The search starts top left.", de: "Das Brett ist leer. Die Suche beginnt oben links." }
    is_attacked(square, queen, line) {
        en: "{square} is attacked by the queen on {queen}, along {line}.",
        de: "{square} wird von der Dame auf {queen} bedroht, über {line}.",
    }
    row_is_dead_end(row) { en: "Dead end: row {row} has no safe square.", de: "Sackgasse: Reihe {row} hat kein sicheres Feld." }
    queen_placed(square) { en: "{square} is safe, so a queen goes there.", de: "{square} ist sicher, also kommt eine Dame dorthin." }
    rows_full { en: "Every row has its queen: a solution!", de: "Jede Reihe hat ihre Dame: eine Lösung!" }
    queen_taken_back(square) {
        en: "Nothing is left to try below {square}, so that queen is taken back.",
        de: "Unterhalb von {square} ist alles probiert, also wird diese Dame zurückgenommen.",
    }
    being_tried { en: "being tried", de: "wird probiert" }
    attacker { en: "attacker", de: "Angreiferin" }
    just_taken_back { en: "taken back", de: "zurückgenommen" }
    knight_code {
        en: "ride(square):\n  if all squares are visited: done\n  if no tour can follow: give up\n  \
             for each of the eight moves:\n  for each move, fewest ways on first:\n    \
             if off the board or visited: skip it\n    move, and ride(new square)\n    take the move back",
        de: "reite(Feld):\n  wenn alle Felder besucht: fertig\n  wenn aussichtslos: aufgeben\n  \
             für jeden der acht Züge:\n  für jeden Zug, wenigste Auswege zuerst:\n    \
             wenn außerhalb oder besucht: weiter\n    ziehen und reite(neues Feld)\n    Zug zurücknehmen",
    }
    knight_start(square) { en: "The knight starts on {square}.", de: "Der Springer startet auf {square}." }
    leaves_board(jump) { en: "The move {jump} leads off the board.", de: "Der Zug {jump} führt aus dem Brett hinaus." }
    lands_on_visited(square) { en: "{square} has been visited already.", de: "{square} wurde schon besucht." }
    knight_moved(square) { en: "The knight moves to {square}.", de: "Der Springer zieht nach {square}." }
    all_visited { en: "Every square is visited: a tour!", de: "Jedes Feld ist besucht: eine Tour!" }
    no_move_left { en: "Dead end: no move is possible.", de: "Sackgasse: Kein Zug ist möglich." }
    move_taken_back(square) {
        en: "The move to {square} led to no tour, so it is taken back.",
        de: "Der Zug nach {square} führte zu keiner Tour und wird zurückgenommen.",
    }
    cut_here { en: "No tour can follow:", de: "Hier folgt keine Tour mehr:" }
    moves_from(square) { en: "Moves from {square}", de: "Züge von {square}" }
    off_the_board { en: "off the board", de: "außerhalb" }
    free { en: "free", de: "frei" }
    led_nowhere { en: "led nowhere", de: "ohne Erfolg" }
    ways_on(count) { en: "ways on: {count}", de: "Auswege: {count}" }
    textbook_is_slow(steps) {
        en: "The textbook search has run for {steps} steps without a tour. It may need longer than a lifetime. Try:",
        de: "Die Lehrbuchsuche läuft seit {steps} Schritten ohne Tour. Sie kann länger als ein Leben brauchen. Probiere:",
    }
    growth_heading { en: "How the work grows", de: "Wie der Aufwand wächst" }
    growth_chart { en: "Cases to try for each n, on a logarithmic scale", de: "Zu prüfende Fälle je n, logarithmisch aufgetragen" }
    any_squares { en: "any n squares", de: "beliebige n Felder" }
    one_per_row { en: "one per row, nⁿ", de: "eine je Reihe, nⁿ" }
    permutations { en: "permutations, n!", de: "Permutationen, n!" }
    backtracking_tries { en: "backtracking", de: "Backtracking" }
    formula_n { en: "formula, n", de: "Formel, n" }
    growth_lesson {
        en: "Each grid line stands for a thousand times more. The squares that backtracking tries have just been \
             counted here. They grow more slowly than the permutations, yet far faster than n³.",
        de: "Jede Gitterlinie steht für das Tausendfache. Die Felder, die Backtracking probiert, wurden soeben hier \
             gezählt. Ihre Zahl wächst langsamer als die der Permutationen, aber viel schneller als n³.",
    }
    history(time) {
        en: "In 1978 a programmable calculator needed 72 hours for n\u{a0}=\u{a0}8, and 13 after tuning. This browser needs {time}.",
        de: "1978 brauchte ein programmierbarer Taschenrechner für n\u{a0}=\u{a0}8 noch 72 Stunden, verbessert 13. Dieser Browser braucht {time}.",
    }
}

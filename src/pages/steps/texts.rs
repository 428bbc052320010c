//! Holds the texts of the Steps pages.

use locale::texts;

texts! {
    pub trait StepsTexts;

    watch_the_search { en: "watch the search", de: "der Suche zusehen" }
    steps_tab { en: "Step by step", de: "Schritt für Schritt" }
    queens_steps_heading { en: "The search, step by step", de: "Die Suche Schritt für Schritt" }
    queens_steps_task {
        en: "The search tries square after square, and goes back when it is stuck.",
        de: "Die Suche probiert Feld um Feld und geht zurück, wenn sie feststeckt.",
    }
    knight_steps_heading { en: "The knight’s search, step by step", de: "Die Suche des Springers Schritt für Schritt" }
    knight_steps_task {
        en: "The search tries move after move, and goes back when it is stuck.",
        de: "Die Suche probiert Zug um Zug und geht zurück, wenn sie feststeckt.",
    }
    first_solution_example(n) { en: "first solution for {n}", de: "erste Lösung für {n}" }
    tree_example(n) { en: "the whole tree for {n}", de: "der ganze Baum für {n}" }
    compare_example(size) { en: "all methods on {size}", de: "alle Verfahren auf {size}" }
    method { en: "Method", de: "Verfahren" }
    code_from_position {
        en: "The given queens stay, and their rows are left out. Real programs are offered for the empty board.",
        de: "Die vorgegebenen Damen bleiben stehen, ihre Reihen entfallen. Echte Programme gibt es für das leere Brett.",
    }
    all_permutations { en: "All permutations", de: "Alle Permutationen" }
    backtracking { en: "Backtracking", de: "Backtracking" }
    forward_checking { en: "Forward checking", de: "Forward Checking" }
    fewest_first { en: "Fewest free first", de: "Engste Reihe zuerst" }
    repair { en: "Min-conflicts repair", de: "Konflikte reparieren" }
    seed_number(seed) { en: "seed {seed}", de: "Startwert {seed}" }
    another_seed { en: "Another random start", de: "Anderer Zufallsstart" }
    textbook { en: "Textbook backtracking", de: "Backtracking nach Lehrbuch" }
    pruned { en: "Cut hopeless branches", de: "Aussichtsloses abschneiden" }
    warnsdorff { en: "Warnsdorff’s rule", de: "Warnsdorff-Regel" }
    speed(steps) { en: "Steps a second: {steps}", de: "Schritte pro Sekunde: {steps}" }
    next_solution { en: "Next solution", de: "Nächste Lösung" }
    next_dead_end { en: "Next dead end", de: "Nächste Sackgasse" }
    dead_end { en: "dead end", de: "Sackgasse" }
    step_number(step) { en: "Step {step}", de: "Schritt {step}" }
    squares_tried { en: "Squares tried", de: "Felder probiert" }
    boards_tested { en: "Boards tested", de: "Bretter geprüft" }
    of_those_off_board { en: "Of those, off the board", de: "Davon außerhalb" }
    solutions_so_far { en: "Solutions", de: "Lösungen" }
    pieces_placed { en: "Placed", de: "Gesetzt" }
    taken_back { en: "Taken back", de: "Zurückgenommen" }
    hurrying { en: "Running every step on the way there …", de: "Jeder Schritt bis dorthin läuft ab …" }
    paused { en: "Paused", de: "Angehalten" }
    solution_at(number, step) { en: "Solution no. {number}, at step {step}", de: "Lösung Nr. {number}, bei Schritt {step}" }
    repaired_at(step) { en: "Solution found at step {step}", de: "Lösung gefunden bei Schritt {step}" }
    tour_at(step) { en: "Tour found at step {step}", de: "Tour gefunden bei Schritt {step}" }
    search_ended(count) { en: "The search is over. Solutions: {count}", de: "Die Suche ist zu Ende. Lösungen: {count}" }
    search_ended_without_tour {
        en: "The search is over: there is no tour from this square.",
        de: "Die Suche ist zu Ende: Von diesem Feld aus gibt es keine Tour.",
    }
    repair_gave_up {
        en: "Repair has given up. That does not prove that there is no solution.",
        de: "Das Reparieren hat aufgegeben. Das beweist nicht, dass es keine Lösung gibt.",
    }
    textbook_is_slow(steps) {
        en: "The textbook search has run for {steps} steps without a tour. It may need longer than a lifetime. Try:",
        de: "Die Lehrbuchsuche läuft seit {steps} Schritten ohne Tour. Sie kann länger als ein Leben brauchen. Probiere:",
    }

    beside_the_board { en: "Beside the board", de: "Neben dem Brett" }
    code { en: "Code", de: "Code" }
    search_tree { en: "Search tree", de: "Suchbaum" }
    compare { en: "Compare", de: "Vergleich" }
    programming_language { en: "Programming language", de: "Programmiersprache" }
    explicit_stack { en: "Explicit stack", de: "Eigener Stapel" }
    copy_program { en: "Copy program", de: "Programm kopieren" }
    download_program { en: "Download program", de: "Programm herunterladen" }
    program_not_loaded {
        en: "The program could not be loaded. Check the connection.",
        de: "Das Programm konnte nicht geladen werden. Prüfe die Verbindung.",
    }
    download_trace { en: "Download trace", de: "Protokoll herunterladen" }

    own_order { en: "own move order", de: "eigene Zugreihenfolge" }
    change_order { en: "Change the order of the moves", de: "Reihenfolge der Züge ändern" }
    order_of_moves { en: "The eight moves", de: "Die acht Züge" }
    how_to_give_an_order(order) {
        en: "Paste them from your program: eight pairs (right, up), or its two lists. Now: {order}",
        de: "Füge sie aus deinem Programm ein: acht Paare (rechts, hoch) oder seine zwei Listen. Jetzt: {order}",
    }
    round_the_knight { en: "once round the knight", de: "einmal um den Springer" }
    textbook_order { en: "the usual order", de: "die übliche Reihenfolge" }

    to_first_solution { en: "To the first solution", de: "Bis zur ersten Lösung" }
    in_all { en: "In all", de: "Insgesamt" }
    more_than(count) { en: "more than {count}", de: "mehr als {count}" }
    steps_count(count) { en: "Steps: {count}", de: "Schritte: {count}" }
    placed_count(count) { en: "placed: {count}", de: "gesetzt: {count}" }
    there_is_none { en: "there is none", de: "es gibt keine" }
    gave_up { en: "gave up", de: "aufgegeben" }
    finds_only_one { en: "looks for one only", de: "sucht nur eine" }
    in_all_for_queens { en: "“In all” finds every solution.", de: "„Insgesamt“ findet jede Lösung." }
    in_all_for_knight {
        en: "“In all” goes on until it has every tour from this square.",
        de: "„Insgesamt“ sucht weiter, bis es jede Tour ab diesem Feld hat.",
    }
    still_counting { en: "Still counting …", de: "Es wird noch gezählt …" }
    counted_just_now { en: "Counted just now, in this browser.", de: "Soeben in diesem Browser gezählt." }
    bars_are_logarithmic { en: "The bars show the steps on a logarithmic scale.", de: "Die Balken zeigen die Schritte logarithmisch." }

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
    board_squares { en: "squares, n²", de: "Felder, n²" }
    growth_of_method(method) { en: "The thick line is “{method}”.", de: "Die dicke Linie ist „{method}“." }
    growth_of_repair {
        en: "It ends at one solution, while backtracking finds all.",
        de: "Es endet bei einer Lösung, während Backtracking alle findet.",
    }
    growth_has_gaps {
        en: "It is missing where counting would take more than a moment.",
        de: "Die Linie fehlt, wo das Zählen länger als einen Moment bräuchte.",
    }
    knight_growth_lesson {
        en: "Each grid line stands for a thousand times more. The squares that the knight tries on an n\u{a0}×\u{a0}n board, \
             from a1 until it has a tour or has ruled one out, have just been counted here.",
        de: "Jede Gitterlinie steht für das Tausendfache. Die Felder, die der Springer auf n\u{a0}×\u{a0}n ab a1 probiert, \
             bis er eine Tour hat oder ausschließt, wurden soeben hier gezählt.",
    }
    history(time) {
        en: "In 1978 a programmable calculator needed 72 hours for n\u{a0}=\u{a0}8, and 13 hours after tuning. This browser needs {time}.",
        de: "1978 brauchte ein programmierbarer Taschenrechner für n\u{a0}=\u{a0}8 noch 72 Stunden, nach einer Optimierung 13. Dieser Browser braucht {time}.",
    }
}

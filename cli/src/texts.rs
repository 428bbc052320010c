//! Holds the texts that only the command has.

use locale::{Lang, Localize, texts};
use maths::queens::count::{CountFile, Method, Part};

texts! {
    pub trait CommandTexts;

    cannot_print(cause) { en: "The output cannot be written: {cause}", de: "Die Ausgabe lässt sich nicht schreiben: {cause}" }
    cannot_read(cause) { en: "The file cannot be read: {cause}.", de: "Die Datei lässt sich nicht lesen: {cause}." }
    cannot_save(cause) { en: "The progress cannot be saved: {cause}.", de: "Der Stand lässt sich nicht speichern: {cause}." }
    reading_the_terminal {
        en: "Paste the text, and end it with Ctrl+D on an empty line.",
        de: "Füge den Text ein und beende ihn mit Strg+D in einer leeren Zeile.",
    }
    needs_a_size(option) { en: "These options need the board’s size: add --{option}.", de: "Diese Optionen brauchen die Brettgröße: Ergänze --{option}." }
    time_to_go(percent, time) { en: "{percent}, {time} left", de: "{percent}, noch {time}" }

    too_large_for_text(max) {
        en: "A board is drawn as text up to a side of {max}. Try --format svg, or no format.",
        de: "Als Text wird ein Brett bis zur Seitenlänge {max} gezeichnet. Nimm --format svg, oder kein Format.",
    }
    too_large_for_svg(max) {
        en: "An SVG holds up to {max} queens or steps. Try --format csv, or no format.",
        de: "Ein SVG fasst bis zu {max} Damen oder Schritte. Nimm --format csv, oder kein Format.",
    }
    svg_needs_one {
        en: "An SVG holds one board. Choose it by its number, such as --at 1.",
        de: "Ein SVG fasst ein Brett. Wähle es mit seiner Nummer, etwa --at 1.",
    }
    no_such_number(number, count) {
        en: "No. {number} does not exist. The last one is no. {count}.",
        de: "Eine Nr. {number} gibt es nicht. Die letzte ist Nr. {count}.",
    }

    no_amount_of_memory(text) {
        en: "--memory: “{text}” is not an amount of memory. Enter one with its unit, such as 500MB or 2.5GB.",
        de: "--memory: „{text}“ ist keine Speichergröße. Gib eine mit Einheit ein, etwa 500MB oder 2.5GB.",
    }
    needs_more_memory(needed, allowed) {
        en: "This count needs about {needed} of memory, and --memory allows {allowed}.",
        de: "Diese Zählung braucht etwa {needed} Speicher, und --memory erlaubt {allowed}.",
    }
    outgrew_memory(allowed) {
        en: "The count was stopped, as it needs more than the {allowed} that --memory allows.",
        de: "Die Zählung wurde gestoppt, denn sie braucht mehr als die {allowed}, die --memory erlaubt.",
    }
    fewer_threads(threads) {
        en: "Threads that fit into --memory: {threads}.",
        de: "Threads, die in --memory passen: {threads}.",
    }

    no_part(text, max) {
        en: "--part: “{text}” does not name a part. Enter one such as 7/100. Parts count from 1, and there may be {max}.",
        de: "--part: „{text}“ bezeichnet keinen Teil. Gib einen wie 7/100 ein. Teile zählen ab 1, und es dürfen {max} sein.",
    }
    with_part(count, part) { en: "{count}, part {part}", de: "{count}, Teil {part}" }
    part_done(count) { en: "Done: {count}.", de: "Fertig: {count}." }
    resuming(percent) { en: "Resuming at {percent}.", de: "Weiter bei {percent}." }
    left_alone { en: "The file is left as it is.", de: "Die Datei bleibt unverändert." }
    holds_another(count) { en: "This is another count: {count}.", de: "Das ist eine andere Zählung: {count}." }
    not_of_this_count(count, file, other) {
        en: "This is {count}, but {file} is {other}. All parts must have one board, one method and one number of parts.",
        de: "Das ist {count}, aber {file} ist {other}. Alle Teile brauchen dasselbe Brett, dasselbe Verfahren und dieselbe Zahl von Teilen.",
    }
    part_unfinished(part, percent) { en: "Part {part} has come only to {percent}.", de: "Teil {part} ist erst bei {percent}." }
    part_doubled(part, file) { en: "Part {part} is there already, in {file}.", de: "Teil {part} ist schon da, in {file}." }
    parts_missing(parts, count) { en: "Parts missing, of {count}: {parts}", de: "Fehlende Teile, von {count}: {parts}" }
}

/// Names a count in a message, such as `20 queens (join), part 7/50`.
pub struct Named<'a>(pub &'a CountFile);

impl Localize for Named<'_> {
    fn localize(&self, t: Lang) -> String {
        let CountFile { givens, plan, part, .. } = self.0;
        // The squares tell two positions with the same title apart.
        let [_, queens, blocked] = givens.fields();
        let detail = if givens.is_empty() {
            Method::NAMES[plan.method() as usize].into()
        } else {
            format!("{queens}; {blocked}")
        };
        let name = format!("{} ({detail})", t.givens_title(givens));
        if *part == Part::WHOLE { name } else { t.with_part(&name, &part.to_string()) }
    }
}

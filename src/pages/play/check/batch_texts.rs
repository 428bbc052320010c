use super::answer_texts::AnswerTexts;
use super::answer_texts::enumeration;
use checker::{BatchReport, Completeness, Finding, Location};
use locale::{Lang, texts};
use maths::Variant;

/// So many findings of each kind are named in the summary. The buttons name more.
const MOST_NAMED: usize = 3;

texts! {
    pub trait BatchTexts;

    answers_title(count) { en: "{count} answers", de: "{count} Antworten" }
    all_solutions_right(total) { en: "All {total} solutions, and none is missing.", de: "Alle {total} Lösungen, keine fehlt." }
    the_distinct_solutions(total) {
        en: "Exactly the {total} distinct solutions: every other is one of them turned or mirrored.",
        de: "Genau die {total} wesentlich verschiedenen Lösungen: Jede andere ist eine davon, gedreht oder gespiegelt.",
    }
    some_solutions(right, total) { en: "{right} of the {total} solutions.", de: "{right} der {total} Lösungen." }
    all_tours_right(total, spec) { en: "All {total} tours of {spec}, and none is missing.", de: "Alle {total} Touren auf {spec}, keine fehlt." }
    some_of_the_tours(found, total, spec) { en: "{found} of the {total} tours of {spec}.", de: "{found} der {total} Touren auf {spec}." }
    board_has_no_solution { en: "This board has no solution.", de: "Dieses Brett hat keine Lösung." }
    all_answers_right(count) { en: "All {count} answers are right, and all differ.", de: "Alle {count} Antworten sind richtig und verschieden." }
    different_solutions(right, count) { en: "Different solutions among {count} answers: {right}.", de: "Verschiedene Lösungen unter {count} Antworten: {right}." }
    different_tours(right, count) { en: "Different tours among {count} answers: {right}.", de: "Verschiedene Touren unter {count} Antworten: {right}." }

    answer_in_line(number, line) { en: "answer {number} (line {line})", de: "Antwort {number} (Zeile {line})" }
    solution_number(number) { en: "no. {number}", de: "Nr. {number}" }
    one_is_wrong(which) { en: "{which} is wrong", de: "{which} ist falsch" }
    some_are_wrong(which) { en: "{which} are wrong", de: "{which} sind falsch" }
    one_is_unfinished(which) { en: "{which} is unfinished", de: "{which} ist unfertig" }
    some_are_unfinished(which) { en: "{which} are unfinished", de: "{which} sind unfertig" }
    one_repeats(which, earlier) { en: "{which} repeats {earlier}", de: "{which} wiederholt {earlier}" }
    some_repeat(which) { en: "{which} repeat earlier ones", de: "{which} wiederholen frühere" }
    one_is_missing(which) { en: "{which} is missing", de: "{which} fehlt" }
    some_are_missing(which) { en: "{which} are missing", de: "{which} fehlen" }
    one_is_right(which) { en: "{which} is right", de: "{which} ist richtig" }

    answers_figure { en: "Answers", de: "Antworten" }
    right_figure { en: "Right", de: "Richtig" }
    wrong_figure { en: "Wrong", de: "Falsch" }
    unfinished_figure { en: "Unfinished", de: "Unfertig" }
    repeated_figure { en: "Repeated", de: "Doppelt" }
    missing_figure { en: "Missing", de: "Fehlend" }
}

pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(characters).collect()
}

/// The sorts of findings, in the order in which the page gives them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    Wrong,
    Unfinished,
    Repeated,
    Missing,
}

impl Sort {
    pub const ALL: [Self; 4] = [Self::Wrong, Self::Unfinished, Self::Repeated, Self::Missing];

    pub fn of(finding: &Finding) -> Option<Self> {
        match finding {
            Finding::Wrong(..) => Some(Self::Wrong),
            Finding::Unfinished(_) => Some(Self::Unfinished),
            Finding::Repeat(..) => Some(Self::Repeated),
            Finding::Missing(_) => Some(Self::Missing),
            Finding::Right(_) => None,
        }
    }

    /// `None` where the missing ones are not known.
    pub fn count_in(self, batch: &BatchReport) -> Option<u64> {
        match self {
            Self::Wrong => Some(batch.wrong),
            Self::Unfinished => Some(batch.unfinished),
            Self::Repeated => Some(batch.repeated),
            Self::Missing => batch.completeness.as_ref().map(|completeness| completeness.missing),
        }
    }

    /// The name of its figure, and its label.
    pub fn names(self, t: Lang) -> (&'static str, &'static str) {
        match self {
            Self::Wrong => ("wrong", t.wrong_figure()),
            Self::Unfinished => ("unfinished", t.unfinished_figure()),
            Self::Repeated => ("repeated", t.repeated_figure()),
            Self::Missing => ("missing", t.missing_figure()),
        }
    }
}

fn location_name(t: Lang, Location { line, number }: Location) -> String {
    number.map_or_else(|| t.in_line(&line), |number| t.answer_in_line(&number, &line))
}

/// `line 6`, `no. 21`.
pub fn subject_of(t: Lang, finding: &Finding) -> String {
    match *finding {
        Finding::Wrong(at, _) | Finding::Unfinished(at) | Finding::Repeat(at, _) | Finding::Right(at) => {
            location_name(t, at)
        }
        Finding::Missing(number) => t.solution_number(&number),
    }
}

/// `line 6 is wrong`.
pub fn finding_text(t: Lang, finding: &Finding) -> String {
    let subject = subject_of(t, finding);
    match *finding {
        Finding::Wrong(..) => t.one_is_wrong(&subject),
        Finding::Unfinished(_) => t.one_is_unfinished(&subject),
        Finding::Repeat(_, earlier) => t.one_repeats(&subject, &location_name(t, earlier)),
        Finding::Missing(_) => t.one_is_missing(&subject),
        Finding::Right(_) => t.one_is_right(&subject),
    }
}

fn findings_of(t: Lang, sort: Sort, batch: &BatchReport) -> Option<String> {
    let count = sort.count_in(batch)?;
    let all = batch.examples.iter().map(|example| &example.finding);
    let named: Vec<&Finding> =
        all.filter(|finding| Sort::of(finding) == Some(sort)).take(MOST_NAMED).collect();
    let first = named.first()?;
    let subjects = enumeration(t, named.iter().map(|finding| subject_of(t, finding)).collect(), count);
    Some(match sort {
        _ if count == 1 => finding_text(t, first),
        Sort::Wrong => t.some_are_wrong(&subjects),
        Sort::Unfinished => t.some_are_unfinished(&subjects),
        Sort::Repeated => t.some_repeat(&subjects),
        Sort::Missing => t.some_are_missing(&subjects),
    })
}

/// "38 of the 40 solutions. Line 6 is wrong; line 21 repeats line 3; no. 6 and no. 21 are missing."
pub fn batch_text(t: Lang, variant: Variant, batch: &BatchReport) -> String {
    let BatchReport { answers, right, completeness, .. } = batch;
    let tally = match (completeness, variant) {
        (Some(Completeness { total: total @ 2.., missing, spec: Some(spec), .. }), _) => match missing {
            0 => t.all_tours_right(total, &t.spec_title(spec)),
            _ => t.some_of_the_tours(&(total - missing), total, &t.spec_title(spec)),
        },
        (Some(Completeness { total: 0, .. }), _) => t.board_has_no_solution().into(),
        (Some(Completeness { total, are_the_distinct: true, .. }), _) => t.the_distinct_solutions(total),
        (Some(Completeness { total: total @ 2.., missing: 0, .. }), _) => t.all_solutions_right(total),
        (Some(Completeness { total: total @ 2.., .. }), _) => t.some_solutions(right, total),
        _ if right == answers => t.all_answers_right(answers),
        (_, Variant::Queens) => t.different_solutions(right, answers),
        (_, Variant::Knight) => t.different_tours(right, answers),
    };
    let findings: Vec<String> =
        Sort::ALL.into_iter().filter_map(|sort| findings_of(t, sort, batch)).collect();
    if findings.is_empty() { tally } else { format!("{tally} {}.", capitalised(&findings.join("; "))) }
}

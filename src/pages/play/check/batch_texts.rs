use crate::ui::texts::{Lang, texts};
use checker::{BatchReport, Completeness, Finding, Location};
use maths::Variant;

/// So many findings of each kind are named in the summary. The buttons name more.
const MOST_NAMED: usize = 3;

texts! {
    visibility: pub(super),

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

impl Lang {
    fn location(self, Location { line, number }: Location) -> String {
        number.map_or_else(|| self.in_line(&line), |number| self.answer_in_line(&number, &line))
    }

    /// `line 6`, `no. 21`.
    pub(super) fn subject_of(self, finding: &Finding) -> String {
        match *finding {
            Finding::Wrong(at, _) | Finding::Unfinished(at) | Finding::Repeat(at, _) | Finding::Right(at) => {
                self.location(at)
            }
            Finding::Missing(number) => self.solution_number(&number),
        }
    }

    /// `line 6 is wrong`.
    pub(super) fn finding(self, finding: &Finding) -> String {
        let subject = self.subject_of(finding);
        match *finding {
            Finding::Wrong(..) => self.one_is_wrong(&subject),
            Finding::Unfinished(_) => self.one_is_unfinished(&subject),
            Finding::Repeat(_, earlier) => self.one_repeats(&subject, &self.location(earlier)),
            Finding::Missing(_) => self.one_is_missing(&subject),
            Finding::Right(_) => self.one_is_right(&subject),
        }
    }

    fn findings_of(self, sort: Sort, batch: &BatchReport) -> Option<String> {
        let count = sort.count_in(batch)?;
        let all = batch.examples.iter().map(|example| &example.finding);
        let named: Vec<&Finding> =
            all.filter(|finding| Sort::of(finding) == Some(sort)).take(MOST_NAMED).collect();
        let first = named.first()?;
        let subjects =
            self.enumeration(named.iter().map(|finding| self.subject_of(finding)).collect(), count);
        Some(match sort {
            _ if count == 1 => self.finding(first),
            Sort::Wrong => self.some_are_wrong(&subjects),
            Sort::Unfinished => self.some_are_unfinished(&subjects),
            Sort::Repeated => self.some_repeat(&subjects),
            Sort::Missing => self.some_are_missing(&subjects),
        })
    }

    /// "38 of the 40 solutions. Line 6 is wrong; line 21 repeats line 3; no. 6 and no. 21 are missing."
    pub(super) fn batch(self, variant: Variant, batch: &BatchReport) -> String {
        let BatchReport { answers, right, completeness, .. } = batch;
        let tally = match (completeness, variant) {
            (Some(Completeness { total: total @ 2.., missing, spec: Some(spec), .. }), _) => match missing {
                0 => self.all_tours_right(total, &self.spec_title(spec)),
                _ => self.some_of_the_tours(&(total - missing), total, &self.spec_title(spec)),
            },
            (Some(Completeness { total: 0, .. }), _) => self.board_has_no_solution().into(),
            (Some(Completeness { total, are_the_distinct: true, .. }), _) => {
                self.the_distinct_solutions(total)
            }
            (Some(Completeness { total: total @ 2.., missing: 0, .. }), _) => self.all_solutions_right(total),
            (Some(Completeness { total: total @ 2.., .. }), _) => self.some_solutions(right, total),
            _ if right == answers => self.all_answers_right(answers),
            (_, Variant::Queens) => self.different_solutions(right, answers),
            (_, Variant::Knight) => self.different_tours(right, answers),
        };
        let findings: Vec<String> =
            Sort::ALL.into_iter().filter_map(|sort| self.findings_of(sort, batch)).collect();
        if findings.is_empty() { tally } else { format!("{tally} {}.", capitalised(&findings.join("; "))) }
    }
}

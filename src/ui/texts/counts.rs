//! Holds the words that the queens' and the knight's counts share.

use locale::{Lang, texts};

texts! {
    pub trait CountTexts;

    count_tab { en: "Count", de: "Zählen" }
    count_stopped(percent) { en: "Stopped at {percent} %", de: "Gestoppt bei {percent} %" }
    percent(percent) { en: "{percent} %", de: "{percent} %" }
    agrees_with_published(value) { en: "✓ published: {value}", de: "✓ veröffentlicht: {value}" }
    differs_from_published(value) { en: "✗ differs from the published {value}", de: "✗ weicht ab, veröffentlicht ist {value}" }
    published_heading { en: "Published counts", de: "Veröffentlichte Anzahlen" }
    about_time(amount, unit) { en: "about {amount} {unit}", de: "etwa {amount} {unit}" }
    years { en: "years", de: "Jahre" }
    months { en: "months", de: "Monate" }
    weeks { en: "weeks", de: "Wochen" }
    days { en: "days", de: "Tage" }
    hours { en: "hours", de: "Stunden" }
    minutes { en: "minutes", de: "Minuten" }
    seconds { en: "seconds", de: "Sekunden" }
    start_again { en: "Start again", de: "Neu starten" }
}

/// Gives a time roughly, in the largest unit of which it has at least two, such as `about 3 weeks`.
pub fn rough_time(t: Lang, seconds: f64) -> String {
    let units = [
        (31_557_600.0, t.years()),
        (2_629_800.0, t.months()),
        (604_800.0, t.weeks()),
        (86_400.0, t.days()),
        (3600.0, t.hours()),
        (60.0, t.minutes()),
        (1.0, t.seconds()),
    ];
    let fitting = units.into_iter().find(|(length, _)| seconds >= 2.0 * length);
    let (length, unit) = fitting.unwrap_or(units[units.len() - 1]);
    t.about_time(&((seconds / length).round() as u64), &unit)
}

//! The words of both puzzles' counts.

texts! {
    visibility: pub,

    count_tab { en: "Count", de: "Zählen" }
    count_stopped(percent) { en: "Stopped at {percent} %", de: "Gestoppt bei {percent} %" }
    percent(percent) { en: "{percent} %", de: "{percent} %" }
    agrees_with_published(value) { en: "✓ published: {value}", de: "✓ veröffentlicht: {value}" }
    differs_from_published(value) { en: "✗ differs from the published {value}", de: "✗ weicht ab, veröffentlicht ist {value}" }
    published_heading { en: "Published counts", de: "Veröffentlichte Anzahlen" }
    about_time(amount, unit) { en: "about {amount} {unit}", de: "etwa {amount} {unit}" }
    start_again { en: "Start again", de: "Neu starten" }
}

impl super::Lang {
    /// In the largest unit of which there are at least two.
    pub fn rough_time(self, seconds: f64) -> String {
        let units = [
            (31_557_600.0, "years", "Jahre"),
            (2_629_800.0, "months", "Monate"),
            (604_800.0, "weeks", "Wochen"),
            (86_400.0, "days", "Tage"),
            (3600.0, "hours", "Stunden"),
            (60.0, "minutes", "Minuten"),
            (1.0, "seconds", "Sekunden"),
        ];
        let fitting = units.into_iter().find(|(length, ..)| seconds >= 2.0 * length);
        let (length, en, de) = fitting.unwrap_or(units[units.len() - 1]);
        self.about_time(&((seconds / length).round() as u64), &self.pick(en, de))
    }
}

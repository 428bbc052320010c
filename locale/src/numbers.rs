//! Writes numbers and times as each language does. It formats no float, since the code for that is large.

use crate::{Lang, Localize};
use maths::formats::typed::RAISED_DIGITS;

/// Writes a whole number of any length, given as its decimal digits, in groups of three.
pub struct Digits<'a>(pub &'a str);

impl Localize for Digits<'_> {
    fn localize(&self, lang: Lang) -> String {
        let mut grouped = String::new();
        for (index, digit) in self.0.char_indices() {
            if index > 0 && (self.0.len() - index).is_multiple_of(3) {
                grouped += lang.pick(",", ".");
            }
            grouped.push(digit);
        }
        grouped
    }
}

/// Writes a whole number, given as its decimal digits, by the first three: `2.76 · 10³³`. It must have more than three.
pub struct Scientific<'a>(pub &'a str);

impl Localize for Scientific<'_> {
    fn localize(&self, lang: Lang) -> String {
        let (whole, decimals) = self.0[..3].split_at(1);
        format!(
            "{whole}{}{decimals}\u{a0}·\u{a0}{}",
            lang.pick(".", ","),
            power_of_ten(self.0.len() as u32 - 1)
        )
    }
}

impl Localize for u64 {
    fn localize(&self, lang: Lang) -> String {
        Digits(&self.to_string()).localize(lang)
    }
}

impl Localize for usize {
    fn localize(&self, lang: Lang) -> String {
        (*self as u64).localize(lang)
    }
}

/// Writes two or three significant digits, and every digit before the point.
impl Localize for f64 {
    fn localize(&self, lang: Lang) -> String {
        let decimals = (0..9).find(|&decimals| self * 10u64.pow(decimals) as f64 >= 19.95).unwrap_or(0);
        let (unit, width) = (10u64.pow(decimals), decimals as usize);
        let scaled = (self * unit as f64).round() as u64;
        match decimals {
            0 => scaled.localize(lang),
            _ => format!("{}{}{:0width$}", scaled / unit, lang.pick(".", ","), scaled % unit),
        }
    }
}

/// Writes a power of ten with a raised exponent, such as `10¹⁵`.
pub fn power_of_ten(exponent: u32) -> String {
    let raised = |digit: u8| RAISED_DIGITS[usize::from(digit - b'0')];
    "10".chars().chain(exponent.to_string().bytes().map(raised)).collect()
}

/// Writes a whole number in full below 10¹², and from there on as a multiple of a power of ten.
pub struct Magnitude(pub f64);

impl Localize for Magnitude {
    fn localize(&self, lang: Lang) -> String {
        if self.0 < 1e12 {
            return (self.0.round() as u64).localize(lang);
        }
        let exponent = self.0.log10() as u32;
        format!("{} · {}", (self.0 / 10f64.powi(exponent as i32)).localize(lang), power_of_ten(exponent))
    }
}

/// Writes a count in at most four characters, rounded down: `950`, `1.2k`, `36k`, `480M`.
pub struct Compact(pub u64);

impl Localize for Compact {
    fn localize(&self, lang: Lang) -> String {
        let thousands = self.0.max(1).ilog10() / 3;
        let prefix = ["", "k", "M", "G", "T", "P", "E"][thousands as usize];
        let unit = 1000u64.pow(thousands);
        match self.0 / unit {
            whole @ ..10 if unit > 1 => {
                format!("{whole}{}{}{prefix}", lang.pick(".", ","), self.0 % unit / (unit / 10))
            }
            whole => format!("{whole}{prefix}"),
        }
    }
}

/// Writes an amount of memory in MB or GB.
pub struct Bytes(pub f64);

impl Localize for Bytes {
    fn localize(&self, lang: Lang) -> String {
        match (self.0 / 1e6).ceil() as u64 {
            megabytes @ ..1000 => format!("{megabytes}\u{a0}MB"),
            _ => format!("{}\u{a0}GB", (self.0 / 1e9).localize(lang)),
        }
    }
}

/// Writes a measured time in the units that fit it, from milliseconds to hours.
pub struct Seconds(pub f64);

impl Localize for Seconds {
    fn localize(&self, lang: Lang) -> String {
        match self.0 as u64 {
            0 if self.0 >= 0.001 => format!("{}\u{a0}ms", (self.0 * 1000.0) as u64),
            0 => format!("{}\u{a0}ms", (self.0 * 1000.0).localize(lang)),
            1..60 => format!("{}\u{a0}s", self.0.localize(lang)),
            whole @ 60..3600 => format!("{}\u{a0}min {}\u{a0}s", whole / 60, whole % 60),
            whole => format!("{}\u{a0}h {}\u{a0}min", (whole / 3600).localize(lang), whole / 60 % 60),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_counts_keep_every_digit() {
        assert_eq!(234_907_967_154_122_528u64.localize(Lang::En), "234,907,967,154,122,528");
        assert_eq!(1_002_003u64.localize(Lang::De), "1.002.003");
        assert_eq!(Scientific("276453522147").localize(Lang::De), "2,76\u{a0}·\u{a0}10¹¹");
    }

    #[test]
    fn compact_counts_have_four_characters_at_most() {
        let counts = [7, 999, 1000, 1299, 36_900, 999_999, 1_000_000, u64::MAX];
        let said = counts.map(|count| Compact(count).localize(Lang::De));
        assert_eq!(said, ["7", "999", "1,0k", "1,2k", "36k", "999k", "1,0M", "18E"]);
    }

    #[test]
    fn times_take_the_local_decimal_mark() {
        assert_eq!(Seconds(1.5).localize(Lang::De), "1,50\u{a0}s");
        assert_eq!(Seconds(0.000_031).localize(Lang::En), "0.031\u{a0}ms");
        assert_eq!(Seconds(3725.0).localize(Lang::En), "1\u{a0}h 2\u{a0}min");
    }
}

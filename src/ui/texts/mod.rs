//! The shared texts, and the way to write any text, in English and German.
//! The build fails if a language or a placeholder is missing.

/// Defines a method of [`Lang`] for each text. `{name}` stands for the argument of that name.
/// The visibility `pub(super)` keeps a page's texts to that page.
macro_rules! texts {
    (visibility: $visibility:vis, $($name:ident $(($($argument:ident),+))? { en: $en:literal, de: $de:literal $(,)? })*) => {
        impl $crate::ui::texts::Lang {
            $(texts!(@one $visibility, $name $(($($argument),+))? $en $de);)*
        }
    };
    (@one $visibility:vis, $name:ident $en:literal $de:literal) => {
        $visibility fn $name(self) -> &'static str {
            self.pick($en, $de)
        }
    };
    (@one $visibility:vis, $name:ident ($($argument:ident),+) $en:literal $de:literal) => {
        $visibility fn $name(self, $($argument: &dyn $crate::ui::texts::Localize),+) -> String {
            // Never run: `format!` checks the placeholders, but would cost far more bytes than `fill`.
            let _ = || (format!($en, $($argument = ""),+), format!($de, $($argument = ""),+));
            self.fill(self.pick($en, $de), &[$((stringify!($argument), $argument)),+])
        }
    };
}
pub(crate) use texts;

mod common;
mod counts;
mod numbers;
mod refusals;
mod rules;
mod squares;
mod viewer;

pub use numbers::{Bytes, Compact, Digits, Magnitude, Scientific, Seconds, power_of_ten};
pub use squares::has_lettered_columns;

use maths::board::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    En,
    De,
}

impl Lang {
    /// Takes `de` as well as `de-AT`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let language = tag.split('-').next()?;
        [Self::En, Self::De].into_iter().find(|lang| language.eq_ignore_ascii_case(lang.tag()))
    }

    pub fn tag(self) -> &'static str {
        self.pick("en", "de")
    }

    pub fn pick(self, en: &'static str, de: &'static str) -> &'static str {
        match self {
            Self::En => en,
            Self::De => de,
        }
    }

    /// One pass, so that braces in a user's text stay as they are.
    pub fn fill(self, template: &str, arguments: &[(&str, &dyn Localize)]) -> String {
        let piece = |(index, piece): (usize, &str)| match arguments.iter().find(|(name, _)| *name == piece) {
            Some((_, value)) if index % 2 == 1 => value.localize(self),
            _ => piece.to_owned(),
        };
        template.split(['{', '}']).enumerate().map(piece).collect()
    }
}

/// A value that can stand in a text.
pub trait Localize {
    fn localize(&self, lang: Lang) -> String;
}

impl Localize for &str {
    fn localize(&self, _: Lang) -> String {
        (*self).to_owned()
    }
}

impl Localize for String {
    fn localize(&self, _: Lang) -> String {
        self.clone()
    }
}

impl Localize for Size {
    fn localize(&self, lang: Lang) -> String {
        format!("{}\u{a0}×\u{a0}{}", self.columns().localize(lang), self.rows().localize(lang))
    }
}

/// A user's text, short enough to quote.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

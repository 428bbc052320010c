//! Defines the macro for a table of texts.

/// Defines a method of [`Lang`](crate::Lang) for each text. The build fails if a language or a placeholder is missing.
///
/// ```
/// use locale::{Lang, texts};
///
/// texts! {
///     trait Greetings;
///
///     hello { en: "Hello", de: "Hallo" }
///     found(count) { en: "{count} found", de: "{count} gefunden" }
/// }
///
/// assert_eq!(Lang::De.hello(), "Hallo");
/// assert_eq!(Lang::De.found(&14_200u64), "14.200 gefunden");
/// ```
///
/// The methods form an extension trait, so code sees only the tables that it imports. The tables of this crate
/// begin with `impl Lang;` instead, and need no import.
#[macro_export]
macro_rules! texts {
    (impl Lang; $($name:ident $(($($argument:ident),+))? { en: $en:literal, de: $de:literal $(,)? })*) => {
        impl $crate::Lang {
            $($crate::texts!(@define pub, $name $(($($argument),+))? $en $de);)*
        }
    };
    (
        $visibility:vis trait $table:ident;
        $($name:ident $(($($argument:ident),+))? { en: $en:literal, de: $de:literal $(,)? })*
    ) => {
        $visibility trait $table {
            $($crate::texts!(@declare $name $(($($argument),+))?);)*
        }
        impl $table for $crate::Lang {
            $($crate::texts!(@define , $name $(($($argument),+))? $en $de);)*
        }
    };
    (@declare $name:ident) => {
        fn $name(self) -> &'static str;
    };
    (@declare $name:ident ($($argument:ident),+)) => {
        fn $name(self, $($argument: &dyn $crate::Localize),+) -> String;
    };
    (@define $visibility:vis, $name:ident $en:literal $de:literal) => {
        $visibility fn $name(self) -> &'static str {
            self.pick($en, $de)
        }
    };
    (@define $visibility:vis, $name:ident ($($argument:ident),+) $en:literal $de:literal) => {
        $visibility fn $name(self, $($argument: &dyn $crate::Localize),+) -> String {
            // This is never run: `format!` checks the placeholders, but would cost far more bytes than `fill`.
            let _ = || (format!($en, $($argument = ""),+), format!($de, $($argument = ""),+));
            self.fill(self.pick($en, $de), &[$((stringify!($argument), $argument)),+])
        }
    };
}

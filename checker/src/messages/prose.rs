//! Joins words into lists, and sentences into paragraphs.

use locale::{Lang, texts};

texts! {
    trait ProseTexts;

    and_last(first, second) { en: "{first} and {second}", de: "{first} und {second}" }
    and_more(first, count) { en: "{first} and {count} more", de: "{first} und {count} weitere" }
}

/// Joins the items as `a, b and c`, or as `a, b, c and 7 more` if there are `count` in all.
pub fn enumeration(t: Lang, mut items: Vec<String>, count: u64) -> String {
    let unnamed = count.saturating_sub(items.len() as u64);
    match items.len() {
        _ if unnamed > 0 => t.and_more(&items.join(", "), &unnamed),
        0 | 1 => items.concat(),
        _ => {
            let last = items.pop().unwrap_or_default();
            t.and_last(&items.join(", "), &last)
        }
    }
}

/// Joins the sentences that are there.
pub fn sentences(all: impl IntoIterator<Item = Option<String>>) -> String {
    all.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// Turns the first letter into a capital, for the start of a sentence.
pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(characters).collect()
}

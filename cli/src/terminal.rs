//! Writes to standard error, and keeps users' text from acting on a terminal.

use std::io::{self, Write};

/// Tells whether a character could move the cursor, begin an escape sequence, or reorder the text round it.
fn is_active(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Returns a text as one harmless line, in which a line break shows as `\n`. The page's non-breaking spaces become
/// plain ones, which `grep` finds.
pub fn escaped(text: &str) -> String {
    let escape = |c: char| if is_active(c) { c.escape_default().to_string() } else { c.to_string() };
    text.replace('\u{a0}', " ").chars().map(escape).collect()
}

/// Does the same for JSON, whose own rules escape only the control characters of ASCII.
pub fn escaped_json(json: &str) -> String {
    let escape = |c: char| if is_active(c) { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() };
    json.replace('\u{a0}', " ").chars().map(escape).collect()
}

/// Writes a line to standard error. If that is closed, the results still count.
pub fn say(message: &str) {
    let _ = writeln!(io::stderr(), "{}", escaped(message));
}

pub fn say_lines(text: &str) {
    text.lines().for_each(say);
}

pub fn complain(message: &str) {
    say(&format!("qk: {message}"));
}

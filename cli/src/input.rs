//! Reads the files that a call names, or standard input.

use crate::call::Call;
use crate::terminal;
use crate::texts::CommandTexts;
use checker::MAX_BYTES;
use locale::Lang;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

/// The name that stands for standard input.
const STANDARD_INPUT: &str = "-";

/// Returns the files that the call names, or else standard input.
pub fn paths(call: &Call) -> Vec<PathBuf> {
    match call.matches.get_many::<PathBuf>("files") {
        Some(paths) => paths.cloned().collect(),
        None => vec![STANDARD_INPUT.into()],
    }
}

/// Returns a text, or `None` if it is longer than the checker takes. A byte order mark tells UTF-16, as Windows'
/// PowerShell writes it, from UTF-8.
pub fn read_text(source: impl Read) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= MAX_BYTES).then(|| encoding_rs::UTF_8.decode(&bytes).0.into_owned()))
}

/// Reads one of the [`paths`] as [`read_text`] does. The error is a message that names the cause.
pub fn read(t: Lang, path: &Path) -> Result<Option<String>, String> {
    let text = if path == Path::new(STANDARD_INPUT) {
        if io::stdin().is_terminal() {
            terminal::say(t.reading_the_terminal());
        }
        read_text(io::stdin())
    } else {
        File::open(path).and_then(read_text)
    };
    text.map_err(|error| t.cannot_read(&error.to_string()))
}

/// Puts the name of a file before a message about it.
pub fn about(path: &Path, message: &str) -> String {
    format!("{}: {message}", path.display())
}

//! Keeps the progress of a count in the file that `--state` names.

use crate::input;
use crate::texts::{CommandTexts, Named};
use atomic_write_file::AtomicWriteFile;
use locale::Lang;
use maths::queens::count::{CountFile, FileError};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

/// Reads and writes a state file. An error is a message that names the file and the cause.
pub struct StateFile {
    pub t: Lang,
    pub path: PathBuf,
}

impl StateFile {
    /// Returns the saved count, or `None` if the file is missing or empty, as `mktemp` leaves it.
    pub fn load(&self) -> Result<Option<CountFile>, String> {
        let text = match fs::metadata(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            // A device or a pipe would be replaced by the first save.
            Ok(metadata) if !metadata.is_file() => Ok(None),
            _ => File::open(&self.path).and_then(input::read_text),
        };
        let count = match text.map_err(|error| self.refusal(&self.t.cannot_read(&error.to_string())))? {
            Some(text) if text.is_empty() => return Ok(None),
            Some(text) => CountFile::read(&text),
            None => Err(FileError::Foreign),
        };
        count.map(Some).map_err(|error| self.refusal(self.t.count_file_error(error)))
    }

    /// Returns the message for a file that is not used.
    pub fn refusal(&self, cause: &str) -> String {
        input::about(&self.path, &format!("{cause} {}", self.t.left_alone()))
    }

    /// Replaces the file in one step, unless another run has come further there, or has put something else there.
    pub fn save(&self, count: &CountFile) -> Result<(), String> {
        match self.load()? {
            Some(saved) if !saved.is_same_count(count) => {
                Err(self.refusal(&self.t.holds_another(&Named(&saved))))
            }
            Some(saved) if saved.items_done >= count.items_done => Ok(()),
            _ => self
                .write(count)
                .map_err(|error| input::about(&self.path, &self.t.cannot_save(&error.to_string()))),
        }
    }

    fn write(&self, count: &CountFile) -> io::Result<()> {
        // A link stays a link.
        let mut file = AtomicWriteFile::open(fs::canonicalize(&self.path).unwrap_or(self.path.clone()))?;
        writeln!(file, "{}", count.write())?;
        file.commit()
    }
}

//! Writes a file piece by piece, and hands it to the browser.

mod content;

pub use content::{Content, WriteItems};

use super::{Next, Run, Work};
use crate::platform::files::BlobBuilder;
use wasm_bindgen::JsValue;

/// The amount of text that is gathered before it is handed to the browser.
const BYTES_PER_PART: usize = 1 << 19;

/// Describes a file to download.
pub struct File {
    /// The file's name, with its extension.
    pub name: String,
    pub content: Content,
}

/// Holds the work of writing one file.
pub struct Download {
    pub file: File,
    blob: BlobBuilder,
    pub has_failed: bool,
}

impl Download {
    pub fn new(file: File) -> Self {
        Self { file, blob: BlobBuilder::default(), has_failed: false }
    }

    pub fn fraction_done(&self) -> f64 {
        self.file.content.fraction_done()
    }

    /// Writes the next items, and has the browser save the file once it is complete.
    fn write_next(&mut self) -> Result<Next, JsValue> {
        let File { name, content } = &mut self.file;
        let is_complete = content.advance().is_ready();
        if is_complete || content.text.len() >= BYTES_PER_PART {
            self.blob.append(&content.text)?;
            content.text.clear();
        }
        if !is_complete {
            return Ok(Next::Now);
        }
        self.blob.save(name, content.media_type)?;
        Ok(Next::Never)
    }
}

impl Work for Download {
    fn slice(&mut self) -> Next {
        let next = self.write_next();
        self.has_failed = next.is_err();
        next.unwrap_or(Next::Never)
    }
}

impl Run<Download> {
    /// Tells whether the file is being written, or has a failure to report.
    pub fn is_worth_showing(&self) -> bool {
        self.is_running() || self.work().has_failed
    }

    /// Clears the failure, which the user has seen.
    pub fn dismiss(&self) {
        self.work_mut().has_failed = false;
        self.report_change();
    }
}

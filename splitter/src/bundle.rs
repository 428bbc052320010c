//! Packs the small shared modules into one file.
//!
//! Each set of pages that share code gets a module, so their number can double with every new page. Most hold a
//! few hundred bytes, and a request for each would cost more than its content.

use std::path::Path;
use std::{fs, io};
use wasm_encoder::{CustomSection, Module};

/// The size from which a module is worth a request of its own, so that only its pages load it.
const SMALLEST_SEPARATE_BYTES: usize = 4000;

/// Moves the small modules into `chunk_small.wasm`, each as a custom section named after its file, and returns
/// those names.
pub fn pack_small_modules(folder: &Path) -> io::Result<Vec<String>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()));
    let mut names = entries.collect::<io::Result<Vec<String>>>()?;
    names.sort();
    let (mut bundle, mut packed) = (Module::new(), Vec::new());
    for name in names.into_iter().filter(|name| name.starts_with("chunk_")) {
        let path = folder.join(&name);
        let module = fs::read(&path)?;
        if module.len() < SMALLEST_SEPARATE_BYTES {
            bundle.section(&CustomSection { name: name.as_str().into(), data: module.into() });
            fs::remove_file(path)?;
            packed.push(name);
        }
    }
    fs::write(folder.join("chunk_small.wasm"), bundle.finish())?;
    Ok(packed)
}

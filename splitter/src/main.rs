//! `splitter MODULE FOLDER` writes `app.wasm`, which is still to go through wasm-bindgen, a module for each
//! `lazy_chunk!` of the pages, and `parts.js`, which loads those.
//!
//! The loader keeps that name: a stored release's service worker asks for it to learn whether a new release is whole.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};
use wasm_split_cli_support::{Options, transform};

const STREAMING: &str = "WebAssembly.instantiateStreaming(src, imports)";
const WHOLE: &str = "instantiateWhole(await src, imports)";
/// Loads a module without streaming, which fails on a host that does not know the media type, and gains nothing
/// for so small a module. The second try is for a damaged answer in the browser's cache, which a reload would keep.
const INSTANTIATE_WHOLE: &str = r#"
function instantiateWhole(response, imports) {
    const instantiate = async (answer) => WebAssembly.instantiate(await answer.arrayBuffer(), imports);
    return instantiate(response).catch(() => fetch(response.url, { cache: "reload" }).then(instantiate));
}
"#;

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [module, folder] = &paths[..] else { return Err("usage: splitter MODULE FOLDER".into()) };
    let (module, main_path, loader_path) =
        (fs::read(module)?, folder.join("app.wasm"), folder.join("parts.js"));
    let mut options = Options::new(&module);
    options.output_dir = folder;
    options.main_out_path = &main_path;
    options.link_name = "./parts.js";
    options.main_module = "./app.js";
    transform(options)?;
    let loader = without_streaming(&fs::read_to_string(&loader_path)?)?;
    Ok(fs::write(&loader_path, loader)?)
}

/// Patches the generated loader. It fails if a new version of the library writes that line differently.
fn without_streaming(loader: &str) -> Result<String, String> {
    if !loader.contains(STREAMING) {
        return Err(format!("the loader has no `{STREAMING}` to replace"));
    }
    Ok(loader.replace(STREAMING, WHOLE) + INSTANTIATE_WHOLE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loader_with_nothing_to_patch_fails_the_build() {
        assert!(without_streaming("WebAssembly.instantiateStreaming(source, imports)").is_err());
        assert!(!without_streaming(STREAMING).unwrap().contains("instantiateStreaming"));
    }
}

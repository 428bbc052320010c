//! Patches the generated loader, so that it gets its modules through `loading.js`.

const STREAMING: &str = "WebAssembly.instantiateStreaming(src, imports)";

/// Returns the patched loader. `bundled` names the files that have gone into the bundle.
pub fn patch(loader: &str, bundled: &[String]) -> Result<String, String> {
    let mut loader = replace(loader, STREAMING, "instantiateWhole(await src, imports)")?;
    for name in bundled {
        let request = format!(r#"fetch(new URL("./{name}", import.meta.url))"#);
        loader = replace(&loader, &request, &format!(r#"fromBundle("{name}")"#))?;
    }
    Ok(format!("{loader}\n{}", include_str!("loading.js")))
}

/// Replaces a piece of the loader. It fails if a new version of the library writes that piece differently.
fn replace(loader: &str, old: &str, new: &str) -> Result<String, String> {
    if !loader.contains(old) {
        return Err(format!("the loader has no `{old}` to replace"));
    }
    Ok(loader.replace(old, new))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loader_with_nothing_to_patch_fails_the_build() {
        assert!(!patch(STREAMING, &[]).unwrap().contains(STREAMING));
        assert!(patch("WebAssembly.instantiateStreaming(source, imports)", &[]).is_err());
        assert!(patch(STREAMING, &["chunk_8.wasm".into()]).is_err());
    }
}

//! Writes the users' chapters of `docs/` as web pages, into the folder that its argument names.

use pulldown_cmark::{Event, Options, Parser, Tag, html};
use std::path::PathBuf;
use std::{env, fs, io};

/// The chapters, each as the name of its file, its language, and its Markdown.
const CHAPTERS: [(&str, &str, &str); 6] = [
    ("using", "en", include_str!("../../docs/using.md")),
    ("anleitung", "de", include_str!("../../docs/anleitung.md")),
    ("teaching", "en", include_str!("../../docs/teaching.md")),
    ("unterricht", "de", include_str!("../../docs/unterricht.md")),
    ("algorithms", "en", include_str!("../../docs/algorithms.md")),
    ("addresses-and-formats", "en", include_str!("../../docs/addresses-and-formats.md")),
];

/// Returns the anchor of a heading, such as `saved-counts` for `## Saved counts`.
fn anchor(heading: &str) -> String {
    heading.trim_matches(['#', ' ', '\r', '\n']).to_lowercase().replace(' ', "-")
}

/// Turns Markdown into HTML. It gives each heading an anchor, and points links at the other web pages.
fn to_html(markdown: &str) -> String {
    let parser = Parser::new_ext(markdown, Options::ENABLE_TABLES);
    let events = parser.into_offset_iter().map(|(mut event, source)| {
        match &mut event {
            Event::Start(Tag::Heading { id, .. }) => *id = Some(anchor(&markdown[source]).into()),
            Event::Start(Tag::Link { dest_url, .. }) => *dest_url = dest_url.replace(".md", ".html").into(),
            _ => {}
        }
        event
    });
    let mut text = String::new();
    html::push_html(&mut text, events);
    text
}

fn main() -> io::Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or(io::Error::other("name the folder to write to"))?);
    fs::create_dir_all(&folder)?;
    for (name, language, markdown) in CHAPTERS {
        let title = markdown.lines().next().unwrap_or_default().trim_start_matches("# ");
        let page = format!(
            include_str!("page.html"),
            language = language,
            title = title,
            content = to_html(markdown)
        );
        fs::write(folder.join(name).with_extension("html"), page)?;
    }
    let styles = concat!(include_str!("../../static/styles/01-base.css"), include_str!("manual.css"));
    fs::write(folder.join("styles.css"), styles)?;
    fs::write(folder.join("knight-construction.svg"), include_str!("../../docs/knight-construction.svg"))
}

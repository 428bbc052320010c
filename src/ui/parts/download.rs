//! A download button. The app writes the file, so that it arrives whatever becomes of the panel.

use super::panel::{PanelContext, PanelEvent};
use crate::run::download::{Content, File, Format};
use yew::prelude::*;

/// `stem` is the file's name without its extension.
pub fn download(
    panel: &PanelContext,
    format: Format,
    stem: &str,
    content: &Callback<Format, Content>,
) -> Html {
    labelled_download(panel, &panel.lang.download(&format.name()), format, stem, content)
}

pub fn labelled_download(
    panel: &PanelContext,
    label: &str,
    format: Format,
    stem: &str,
    content: &Callback<Format, Content>,
) -> Html {
    let name = format.file_name(stem);
    let is_busy = panel.downloads.iter().any(|run| run.is_running() && run.work().file.name == name);
    let (stem, content) = (stem.to_owned(), content.clone());
    let begin = panel.on_event.reform(move |_| PanelEvent::Download(File::new(&stem, content.emit(format))));
    html! {
        <button type="button" data-download={format.extension()} aria-disabled={is_busy.then_some("true")}
            onclick={(!is_busy).then_some(begin)}>
            { label }
        </button>
    }
}

//! A download button, with progress and Stop while the file is written.

use super::controls::{note, progress_bar, stop_button};
use super::use_run::use_run;
use crate::run::export::{Content, Export, Format};
use crate::ui::texts::Lang;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
struct Props {
    lang: Lang,
    format: Format,
    file_name: String,
    content: Callback<Format, Content>,
}

pub fn download(lang: Lang, format: Format, file_name: &str, content: &Callback<Format, Content>) -> Html {
    html!(<Download {lang} {format} file_name={file_name.to_owned()} content={content.clone()} />)
}

#[function_component]
fn Download(props: &Props) -> Html {
    let (t, format, export) = (props.lang, props.format, use_run(Export::default));
    let (name, content) = (props.file_name.clone(), props.content.clone());
    let begin = export.on(move |export, _| export.begin(&name, format, content.emit(format)));
    html! {
        <div class="row">
            <button type="button" data-download={format.extension()} aria-disabled={export.is_running().then_some("true")}
                onclick={(!export.is_running()).then_some(begin)}>
                { t.download(&format.extension().to_ascii_uppercase()) }
            </button>
            if export.is_running() {
                { progress_bar(t, Some(export.work().fraction_done())) }{ stop_button(t, &export) }
            } else if export.work().has_failed {
                { note(t.download_failed()) }
            }
        </div>
    }
}

//! Lists the files that are being written, each with its progress and Stop, and those that have failed.

use super::controls::{self, group, icon_button, note, progress_bar, stop_button};
use crate::run::Run;
use crate::run::download::Download;
use crate::ui::texts::CommonTexts;
use locale::Lang;
use std::rc::Rc;
use yew::prelude::*;

pub fn download_list(t: Lang, downloads: &[Rc<Run<Download>>]) -> Html {
    let row = |run: &Rc<Run<Download>>| {
        let download = run.work();
        let name = note(&download.file.name);
        if !download.has_failed {
            return group(
                "row",
                vec![name, progress_bar(t, Some(download.fraction_done())), stop_button(t, run)],
            );
        }
        let run = run.clone();
        let dismiss = Callback::from(move |()| run.dismiss());
        let failure = html!(<p class="refusal" role="alert">{ t.download_failed() }</p>);
        group("row", vec![name, failure, icon_button(t.close(), controls::CROSS, Some(dismiss))])
    };
    group("downloads", downloads.iter().map(row).collect())
}

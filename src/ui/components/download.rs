//! Draws download buttons. The app writes the file, so that it arrives whatever becomes of the panel.

use super::controls::{self, group, icon, menu, note};
use super::panel::{PanelContext, PanelEvent};
use crate::run::download::{Content, File};
use crate::ui::texts::CommonTexts;
use locale::Lang;
use maths::formats::csv::Delimiter;
use yew::prelude::*;

/// The most lines that a sheet holds in Excel and LibreOffice.
const LINES_OF_A_SHEET: u64 = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Csv(Delimiter),
    Svg,
}

impl Format {
    /// Returns the format's name in the attribute `data-download`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Csv(Delimiter::Comma) => "csv",
            Self::Csv(Delimiter::Semicolon) => "spreadsheet",
            Self::Svg => "svg",
        }
    }

    pub fn file_name(self, stem: &str) -> String {
        match self {
            Self::Csv(Delimiter::Semicolon) => format!("{stem}-spreadsheet.csv"),
            Self::Csv(Delimiter::Comma) | Self::Svg => format!("{stem}.{}", self.id()),
        }
    }

    pub fn media_type(self) -> &'static str {
        match self {
            Self::Csv(_) => "text/csv",
            Self::Svg => "image/svg+xml",
        }
    }
}

pub fn format_name(t: Lang, format: Format) -> &'static str {
    match format {
        Format::Csv(Delimiter::Comma) => t.comma_csv(),
        Format::Csv(Delimiter::Semicolon) => t.spreadsheet_csv(),
        Format::Svg => "SVG",
    }
}

pub fn download_label(t: Lang, format: Format) -> String {
    match format {
        // Its name alone fills the width of a phone.
        Format::Csv(Delimiter::Semicolon) => format_name(t, format).into(),
        Format::Csv(Delimiter::Comma) | Format::Svg => t.download(&format_name(t, format)),
    }
}

/// Returns both delimiters, first the one that the spreadsheets of this language read rightly.
pub fn delimiters(t: Lang) -> [Delimiter; 2] {
    match t {
        Lang::En => [Delimiter::Comma, Delimiter::Semicolon],
        Lang::De => [Delimiter::Semicolon, Delimiter::Comma],
    }
}

/// Draws the first of these download buttons, and beside it a menu with the others.
pub fn download_menu(t: Lang, mut buttons: Vec<Html>) -> Html {
    if buttons.is_empty() {
        return Html::default();
    }
    let usual = buttons.remove(0);
    group("download", vec![usual, menu(icon(controls::DOWN), Some(t.other_downloads()), buttons)])
}

/// Draws the buttons for both CSV files of a board.
pub fn csv_downloads(panel: &PanelContext, stem: &str, content: &Callback<Format, Content>) -> Vec<Html> {
    delimiters(panel.lang).map(|delimiter| download(panel, Format::Csv(delimiter), stem, content)).into()
}

/// Draws a warning if a spreadsheet cannot hold the CSV of this many queens or steps.
pub fn spreadsheet_warning(t: Lang, items: u64) -> Html {
    let lines = items + 1;
    if lines > LINES_OF_A_SHEET {
        note(&t.more_lines_than_a_sheet(&lines, &LINES_OF_A_SHEET))
    } else {
        Html::default()
    }
}

/// Draws the download button for a format, with its usual label. `stem` is the file's name without its extension.
pub fn download(
    panel: &PanelContext,
    format: Format,
    stem: &str,
    content: &Callback<Format, Content>,
) -> Html {
    let (label, content) = (download_label(panel.lang, format), content.clone());
    labelled_download(panel, &label, format, stem, Callback::from(move |()| content.emit(format)))
}

/// Draws the download button for a format, with a label of the caller's.
pub fn labelled_download(
    panel: &PanelContext,
    label: &str,
    format: Format,
    stem: &str,
    content: Callback<(), Content>,
) -> Html {
    download_button(panel, label, format.id(), format.file_name(stem), content)
}

/// Draws a button that downloads the file `name`, and is inert while that is being written. `id` is the value of
/// `data-download`.
pub fn download_button(
    panel: &PanelContext,
    label: &str,
    id: &'static str,
    name: String,
    content: Callback<(), Content>,
) -> Html {
    let is_busy = panel.downloads.iter().any(|run| run.is_running() && run.work().file.name == name);
    let begin = panel
        .on_event
        .reform(move |_| PanelEvent::Download(File { name: name.clone(), content: content.emit(()) }));
    html! {
        <button type="button" data-download={id} aria-disabled={is_busy.then_some("true")}
            onclick={(!is_busy).then_some(begin)}>
            { label }
        </button>
    }
}

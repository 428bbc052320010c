//! A download button. The app writes the file, so that it arrives whatever becomes of the panel.

use super::controls::note;
use super::panel::{PanelContext, PanelEvent};
use crate::run::download::{Content, File};
use crate::ui::texts::CommonTexts;
use locale::Lang;
use maths::formats::csv::Delimiter;
use yew::prelude::*;

/// In Excel and LibreOffice.
const LINES_OF_A_SHEET: u64 = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Csv(Delimiter),
    Svg,
}

impl Format {
    /// For `data-download`.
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

/// The one that the spreadsheets of this language read rightly comes first.
pub fn delimiters(t: Lang) -> [Delimiter; 2] {
    match t {
        Lang::En => [Delimiter::Comma, Delimiter::Semicolon],
        Lang::De => [Delimiter::Semicolon, Delimiter::Comma],
    }
}

/// Both CSV files of a board with so many queens or steps.
pub fn csv_downloads(
    panel: &PanelContext,
    items: u64,
    stem: &str,
    content: &Callback<Format, Content>,
) -> Vec<Html> {
    let buttons =
        delimiters(panel.lang).map(|delimiter| download(panel, Format::Csv(delimiter), stem, content));
    let lines = items + 1;
    let warning = (lines > LINES_OF_A_SHEET)
        .then(|| note(&panel.lang.more_lines_than_a_sheet(&lines, &LINES_OF_A_SHEET)));
    buttons.into_iter().chain(warning).collect()
}

/// `stem` is the file's name without its extension.
pub fn download(
    panel: &PanelContext,
    format: Format,
    stem: &str,
    content: &Callback<Format, Content>,
) -> Html {
    let (label, content) = (download_label(panel.lang, format), content.clone());
    labelled_download(panel, &label, format, stem, Callback::from(move |()| content.emit(format)))
}

pub fn labelled_download(
    panel: &PanelContext,
    label: &str,
    format: Format,
    stem: &str,
    content: Callback<(), Content>,
) -> Html {
    download_button(panel, label, format.id(), format.file_name(stem), content)
}

/// `id` is for `data-download`, and `name` is the file's.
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

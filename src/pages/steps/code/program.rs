//! Loads a program from `static/programs/` when it is asked for, and sets it up for the board that is shown.

use super::listing::{self, ListingLine, Setting};
use super::{Language, lines};
use crate::pages::steps::action::Action;
use crate::pages::steps::config::SearchConfig;
use crate::pages::steps::lesson::Lesson;
use crate::pages::steps::texts::StepsTexts;
use crate::platform::{files, find, screen};
use crate::run::download::Content;
use crate::ui::components::controls::{button, group, note};
use crate::ui::components::copy::CopyButton;
use crate::ui::components::download::download_button;
use crate::ui::components::panel::PanelContext;
use crate::ui::components::unchanging::Unchanging;
use crate::ui::texts::CommonTexts;
use locale::Lang;
use maths::board::Square;
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

/// Identifies the program for a search config in one language.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Program {
    config: SearchConfig,
    language: Language,
    extension: &'static str,
    /// The suffix of the file's name: `-stack` for the version with an explicit stack, and otherwise empty.
    suffix: &'static str,
}

impl Program {
    /// Returns the program that the lesson asks for, or `None` where there is only pseudocode.
    pub fn new(config: SearchConfig, Lesson { language, wants_stack, .. }: Lesson) -> Option<Self> {
        let extension = match language {
            _ if !config.has_programs() => return None,
            Language::Pseudocode => return None,
            Language::Python => "py",
            Language::JavaScript => "js",
            Language::Java => "java",
        };
        let suffix = if wants_stack && config.is_plain_backtracking() { "-stack" } else { "" };
        Some(Self { config, language, extension, suffix })
    }

    /// Returns the word with which the name of the source file begins, and the name of the class in Java.
    fn source_and_class_names(self) -> (&'static str, &'static str) {
        match self.config {
            SearchConfig::Queens { .. } => ("queens", "Queens"),
            SearchConfig::Knight { .. } => ("knight", "Knight"),
        }
    }

    /// Returns the name of the source file. The build adds `.txt`, which any host serves as it is.
    fn source(self) -> String {
        let Self { config, extension, suffix, .. } = self;
        format!("{}-{}{suffix}.{extension}.txt", self.source_and_class_names().0, config.method_name())
    }

    /// Returns the name under which the program is downloaded.
    fn file_name(self) -> String {
        match self.language {
            Language::Java => format!("{}.java", self.source_and_class_names().1),
            _ => format!("{}{}.{}", self.config.file_stem(), self.suffix, self.extension),
        }
    }

    /// Returns the lines of the source, with the search config's numbers and holes filled in.
    fn read(self, source: &str) -> Vec<ListingLine> {
        let setting = |name, numbers: &[i64]| Setting { name, numbers: numbers.to_vec() };
        let settings: &mut [Setting] = match self.config {
            SearchConfig::Queens { givens, seed, .. } => {
                &mut [setting("n", &[givens.n() as i64]), setting("seed", &[seed as i64])]
            }
            SearchConfig::Knight { size, start, order, .. } => &mut [
                setting("board", &[size.columns() as i64, size.rows() as i64]),
                setting("start", &[start.column as i64, start.row as i64]),
                setting("moves", order.jumps().map(|(right, up)| [right, up]).as_flattened()),
            ],
        };
        let hole = |Square { column, row }: Square| match self.language {
            Language::Python => format!("({column}, {row})"),
            Language::Java => format!("{{{column}, {row}}}"),
            Language::JavaScript | Language::Pseudocode => format!("[{column}, {row}]"),
        };
        let holes: Vec<String> = self.config.blocked().into_iter().map(hole).collect();
        listing::read(source, settings, &holes.join(", "))
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lang: Lang,
    pub program: Program,
    pub action: Action,
    /// The controls that stand beside the program's buttons.
    pub options: Html,
    pub panel: Unchanging<PanelContext>,
}

pub enum Message {
    /// The request has ended, with the source or with `None` if that did not arrive.
    Loaded(Option<String>),
    Retry,
}

/// Holds a program's source, or says why it is not there.
enum Source {
    /// The source is on its way. Dropping the request ignores its answer.
    Loading {
        _request: Option<gloo_events::EventListener>,
    },
    Failed,
    Ready {
        listing: Vec<ListingLine>,
        text: Rc<str>,
    },
}

/// Loads and shows a program, and keeps the line of the present step in view.
pub struct ProgramView {
    root: NodeRef,
    source: Source,
    /// The action whose line was last scrolled to.
    revealed: Option<Action>,
}

fn load(ctx: &Context<ProgramView>) -> Source {
    let on_loaded = ctx.link().callback(Message::Loaded);
    let request = files::load_from_release(&ctx.props().program.source(), move |text| on_loaded.emit(text));
    Source::Loading { _request: request }
}

impl Component for ProgramView {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        Self { root: NodeRef::default(), source: load(ctx), revealed: None }
    }

    fn changed(&mut self, ctx: &Context<Self>, before: &Props) -> bool {
        if ctx.props().program != before.program {
            self.source = load(ctx);
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        self.revealed = None;
        self.source = match message {
            Message::Retry => load(ctx),
            Message::Loaded(None) => Source::Failed,
            Message::Loaded(Some(source)) => {
                let listing = ctx.props().program.read(&source);
                let text: String = listing.iter().flat_map(|line| [&line.text, "\n"]).collect();
                Source::Ready { listing, text: text.into() }
            }
        };
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let &Props { lang: t, program, action, ref options, panel: Unchanging(ref panel) } = ctx.props();
        let (content, buttons) = match &self.source {
            Source::Loading { .. } => (group("code", vec![note(t.loading())]), Vec::new()),
            Source::Failed => (
                html!(<p class="refusal" role="alert">{ t.program_not_loaded() }</p>),
                vec![button(t.try_again(), Some(ctx.link().callback(|()| Message::Retry)))],
            ),
            Source::Ready { listing, text } => {
                let copy = html!(<CopyButton lang={t} label={t.copy_program()} text={text.to_string()} />);
                let text = text.clone();
                let content = Callback::from(move |()| Content::whole("text/plain", text.to_string()));
                let download =
                    download_button(panel, t.download_program(), "code", program.file_name(), content);
                (lines(program.language, listing, action), vec![copy, download])
            }
        };
        html! {
            <div class="program stack tight" ref={&self.root}>
                { content }
                <div class="tools">{ options.clone() }{ group("row", buttons) }</div>
            </div>
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        let action = Some(ctx.props().action);
        if std::mem::replace(&mut self.revealed, action) != action
            && let Some(code) = self.root.cast().and_then(|root| find::<Element>(&root, ".code"))
            && let Some(line) = find(&code, "[aria-current]")
        {
            screen::reveal_within(&code, &line);
        }
    }
}

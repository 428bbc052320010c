//! The frame round every result, which brings itself into view when it opens.

use super::{Body, PanelContext, PanelEvent, Stage, Summary, Surroundings, share};
use crate::platform::find;
use crate::platform::screen::{self, Band};
use crate::ui::parts::controls::{self, group, icon_button};
use crate::ui::parts::download_list::download_list;
use std::cell::Cell;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

/// So much of the window shows the beginning of a panel that has no stage.
const SHARE_FOR_A_SHEET: f64 = 0.5;

pub fn panel_of(element: &Element) -> Option<HtmlElement> {
    Some(element.closest("[data-panel]").ok()??.unchecked_into())
}

/// Scrolls the stage into view, or the beginning of a panel that has none.
pub fn reveal_panel(panel: &Element) {
    let whole = Band::of(panel);
    let band = match find::<Element>(panel, ".stage > .board") {
        Some(board) => {
            let controls = find::<Element>(panel, "[data-controls]").unwrap_or(board.clone());
            Band { top: whole.top, ..Band::of(&board).joined(Band::of(&controls)) }
        }
        None => Band { bottom: whole.bottom.min(whole.top + screen::height() * SHARE_FOR_A_SHEET), ..whole },
    };
    band.reveal();
}

#[derive(Properties)]
struct Props {
    class: Classes,
    is_current: bool,
    is_folded: bool,
    has_stage: bool,
    surroundings: Surroundings,
    summary: Option<String>,
    children: Html,
}

/// It is asked to redraw only after a change.
impl PartialEq for Props {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

#[function_component]
fn Frame(props: &Props) -> Html {
    let section = use_node_ref();
    // Where the page stood after the panel was last brought into view.
    let revealed_at = use_ref(Cell::<Option<f64>>::default);
    let reveal = {
        let (section, revealed_at) = (section.clone(), revealed_at.clone());
        let is_in_use = props.is_current && !props.is_folded;
        move || {
            if let Some(section) = section.cast::<Element>().filter(|_| is_in_use) {
                reveal_panel(&section);
                revealed_at.set(Some(screen::scrolled()));
            }
        }
    };
    let on_opening = reveal.clone();
    use_effect_with((props.is_folded, props.has_stage, props.surroundings), move |_| on_opening());
    // A longer summary may push the controls out of the window. The page follows, unless the user has scrolled.
    use_effect_with(props.summary.clone(), move |_| {
        if revealed_at.get() == Some(screen::scrolled()) {
            reveal();
        }
    });
    let class = classes!(
        "panel",
        props.is_current.then_some("current"),
        props.is_folded.then_some("folded"),
        props.has_stage.then_some("staged"),
        props.class.clone()
    );
    html!(<section ref={section} {class} data-panel="" tabindex="-1">{ props.children.clone() }</section>)
}

impl PanelContext {
    /// `summary` is `None` while the work goes on; `status` then stands in its place.
    pub fn frame(
        &self,
        title: String,
        summary: Option<Summary>,
        status: Html,
        body: &dyn Fn() -> Body,
    ) -> Html {
        let tools = |downloads: Vec<Html>| html!(<div class="tools">{ for downloads }{ share::copy_buttons(self, &title) }</div>);
        let body = if self.is_folded { Body::Empty } else { body() };
        let has_stage = matches!(body, Body::Stage(_));
        let Stage { class, picture, controls, notes, downloads, below } = match body {
            Body::Empty => Stage::default(),
            Body::Sheet(sheet) => {
                Stage { below: html!(<>{ sheet }{ tools(Vec::new()) }</>), ..Stage::default() }
            }
            Body::Stage(stage) => stage,
        };
        let summary_text = summary.as_ref().filter(|_| has_stage).map(|summary| summary.text.clone());
        let &Self { is_current, is_folded, surroundings, .. } = self;
        html! {
            <Frame {class} {is_current} {is_folded} {has_stage} {surroundings} summary={summary_text}>
                <div class="panel-main">
                    <div class="stage">
                        { self.head(&title, summary, status) }
                        { picture.table }
                        if has_stage {
                            <div class="stack tight" data-controls="">{ for controls }</div>
                        }
                    </div>
                    if has_stage {
                        <div class="notes stack">{ picture.overview }{ for notes }{ tools(downloads) }</div>
                    }
                </div>
                { group("panel-body", vec![below]) }
                { download_list(self.lang, &self.downloads) }
            </Frame>
        }
    }

    fn head(&self, title: &str, summary: Option<Summary>, status: Html) -> Html {
        let outcome = summary.as_ref().map(|summary| summary.outcome.name());
        let count = summary.as_ref().and_then(|summary| summary.count).map(|count| count.to_string());
        let (title, way_out) = match self.surroundings {
            Surroundings::Page => {
                let close = self.on_event.reform(|()| PanelEvent::Close);
                (self.fold_button(title), icon_button(self.lang.close(), controls::CROSS, Some(close)))
            }
            Surroundings::BoardView => (title.into(), share::full_page_link(self)),
            Surroundings::FullScreen => (title.into(), Html::default()),
        };
        html! {
            <div class="panel-head">
                <h2>{ title }</h2>
                <div class="panel-state">
                    <p class="summary" role="alert" data-outcome={outcome} data-count={count}>
                        { summary.map(|summary| summary.text).unwrap_or_default() }
                    </p>
                    { status }
                </div>
                { group("panel-buttons", vec![share::full_screen_button(self), way_out]) }
            </div>
        }
    }

    fn fold_button(&self, title: &str) -> Html {
        html! {
            <button type="button" aria-expanded={if self.is_folded { "false" } else { "true" }}
                onclick={self.on_event.reform(|_| PanelEvent::ToggleFold)}>{ title }</button>
        }
    }
}

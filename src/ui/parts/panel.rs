//! The frame round every result: title, summary, downloads, fold and close.

use super::controls::{self, button, group, icon_button, progress_bar, stop_button};
use super::download_list::download_list;
use crate::request::Address;
use crate::run::download::{Download, File};
use crate::run::{Driver, Run, RunState};
use crate::ui::texts::{Lang, Say, Seconds};
use std::rc::Rc;
use yew::prelude::*;

/// What a panel's view asks of the app.
pub enum PanelEvent {
    ToggleFold,
    Close,
    /// The user has done something in the panel.
    Use,
    Resume,
    Open(Address),
    Download(File),
}

/// What a panel's view knows of the app, and its way to reach it.
#[derive(Clone)]
pub struct PanelContext {
    pub lang: Lang,
    pub is_current: bool,
    pub is_folded: bool,
    pub takes_focus: bool,
    pub downloads: Vec<Rc<Run<Download>>>,
    pub on_event: Callback<PanelEvent>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Found,
    /// Proved.
    None,
    Stopped,
    /// No search was tried.
    Unknown,
    Failed,
}

pub struct Summary {
    pub outcome: Outcome,
    pub count: Option<u64>,
    pub text: String,
}

impl Outcome {
    pub fn saying(self, text: impl Into<String>) -> Summary {
        Summary { outcome: self, count: None, text: text.into() }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Found => "found",
            Self::None => "none",
            Self::Stopped => "stopped",
            Self::Unknown => "unknown",
            Self::Failed => "failed",
        }
    }
}

impl Summary {
    pub fn counting(self, count: u64) -> Self {
        Self { count: Some(count), ..self }
    }
}

impl PanelContext {
    /// A callback that changes the panel's model. The address then follows this panel, and it is redrawn.
    pub fn acts<M: 'static, T: 'static>(
        &self,
        model: &Rc<M>,
        action: impl Fn(&M, T) + 'static,
    ) -> Callback<T> {
        let (model, on_event) = (model.clone(), self.on_event.clone());
        Callback::from(move |input| {
            on_event.emit(PanelEvent::Use);
            action(&model, input);
        })
    }

    /// A callback that runs another address.
    pub fn opens<T: 'static>(&self, address: impl Fn(T) -> Address + 'static) -> Callback<T> {
        self.on_event.reform(move |input| PanelEvent::Open(address(input)))
    }

    /// Runs this panel's work on, and stops that of the others.
    pub fn resume_button(&self, label: &str) -> Html {
        button(label, Some(self.on_event.reform(|()| PanelEvent::Resume)))
    }

    /// Progress, time, Pause, Resume and Stop, as far as they apply.
    pub fn run_status(&self, driver: &Rc<Driver>, fraction: f64, so_far: &str) -> Html {
        let t = self.lang;
        let time = html!(<span class="time">{ Seconds(driver.active_seconds()).say(t) }</span>);
        let toggle = match driver.state() {
            RunState::Idle | RunState::Running => {
                let driver = driver.clone();
                button(t.pause(), Some(Callback::from(move |()| driver.pause())))
            }
            RunState::Paused => self.resume_button(t.resume()),
            RunState::Stopped if !self.is_folded => {
                return group("row", vec![time, self.resume_button(t.resume())]);
            }
            RunState::Stopped | RunState::Finished => return time,
        };
        let so_far = html!(<strong>{ so_far }</strong>);
        let buttons = group("row", vec![toggle, stop_button(t, driver)]);
        group("status", vec![so_far, progress_bar(t, Some(fraction)), time, buttons])
    }

    /// `summary` is `None` while the work goes on; `status` then stands in its place.
    pub fn frame(
        &self,
        title: String,
        summary: Option<Summary>,
        status: Html,
        body: &dyn Fn() -> Html,
    ) -> Html {
        let outcome = summary.as_ref().map(|summary| summary.outcome.name());
        let count = summary.as_ref().and_then(|summary| summary.count).map(|count| count.to_string());
        let close = self.on_event.reform(|()| PanelEvent::Close);
        html! {
            <section class={classes!("panel", self.is_folded.then_some("folded"))} data-panel="">
                <div class="panel-head">
                    <h2>
                        <button type="button" aria-expanded={if self.is_folded { "false" } else { "true" }}
                            onclick={self.on_event.reform(|_| PanelEvent::ToggleFold)}>{ title }</button>
                    </h2>
                    <div class="panel-state">
                        <p class="summary" role="alert" data-outcome={outcome} data-count={count}>
                            { summary.map(|summary| summary.text).unwrap_or_default() }
                        </p>
                        { status }
                    </div>
                    { icon_button(self.lang.close(), controls::CROSS, Some(close)) }
                </div>
                if !self.is_folded {
                    <div class="panel-body">{ body() }</div>
                }
                { download_list(self.lang, &self.downloads) }
            </section>
        }
    }
}

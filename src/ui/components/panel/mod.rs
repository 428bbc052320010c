//! What every result has: its frame, its summary, and its way to reach the app.

mod body;
mod frame;
mod reveal;
mod share;
mod summary;

pub use body::{Body, Picture, Stage};
pub use reveal::{panel_of, reveal_panel};
pub use summary::{Outcome, Summary};

use super::controls::{self, button, group, progress_bar, stop_button};
use crate::request::Address;
use crate::run::download::{Download, File};
use crate::run::long_job::{LongJob, OnOwnWorker};
use crate::run::{Driver, Run, RunState};
use crate::ui::texts::{CommonTexts, CountTexts};
use locale::{Lang, Localize, Seconds};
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
    /// Another request takes the place of this panel's.
    Revise(Address),
    Download(File),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surroundings {
    /// Under the form, among the other panels.
    Page,
    /// Alone, by `view=board`.
    BoardView,
    /// Alone, for as long as the full page has the whole screen.
    FullScreen,
}

/// What a panel's view knows of the app, and its way to reach it.
#[derive(Clone)]
pub struct PanelContext {
    pub lang: Lang,
    pub is_current: bool,
    pub is_folded: bool,
    pub surroundings: Surroundings,
    /// Of the full page with this panel as it stands, with `lang` if the user has chosen one.
    /// `None` if no address can hold what the panel shows.
    pub address: Option<Address>,
    pub downloads: Vec<Rc<Run<Download>>>,
    pub on_event: Callback<PanelEvent>,
}

impl PanelContext {
    /// A callback that changes the panel's model. The address then follows this panel, and it is redrawn.
    pub fn model_callback<M: 'static, T: 'static>(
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

    /// A link to another address, in the same surroundings.
    pub fn link(&self, label: &str, mut address: Address) -> Html {
        address.set_board_view(self.surroundings == Surroundings::BoardView);
        controls::link(label, address.to_string())
    }

    /// Runs this panel's work on, and stops that of the others.
    pub fn resume_button(&self, label: &str) -> Html {
        button(label, Some(self.on_event.reform(|()| PanelEvent::Resume)))
    }

    /// The same as [`Self::run_status`] for a job that cannot pause, and begins anew after a stop or a failure.
    pub fn job_status<J: LongJob>(&self, job: &Run<OnOwnWorker<J>>) -> Html {
        let t = self.lang;
        let time = html!(<span class="time">{ Seconds(job.active_seconds()).localize(t) }</span>);
        let work = job.work();
        match (job.state(), &work.result) {
            (RunState::Running | RunState::Paused, _) => {
                let fraction = work.progress.fraction_done;
                let percent = html!(<strong>{ t.percent(&((100.0 * fraction) as u64)) }</strong>);
                group("status", vec![percent, progress_bar(t, Some(fraction)), time, stop_button(t, job)])
            }
            (RunState::Finished, Some(Ok(_))) => time,
            _ if self.is_folded => Html::default(),
            (RunState::Idle, _) => self.resume_button(t.start()),
            (RunState::Stopped | RunState::Finished, _) => self.resume_button(t.start_again()),
        }
    }

    /// Progress, time, Pause, Resume and Stop, as far as they apply.
    pub fn run_status(&self, driver: &Rc<Driver>, fraction: f64, so_far: &str) -> Html {
        let t = self.lang;
        let time = html!(<span class="time">{ Seconds(driver.active_seconds()).localize(t) }</span>);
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
}

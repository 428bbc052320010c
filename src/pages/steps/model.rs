//! Holds the state of a search under the player's control.
//!
//! The panel has a summary, and the address its `step`, only while the playback rests.

use super::growth;
use super::hopeless::Judging;
use super::lesson::{Lesson, Pane};
use super::request::StepsRequest;
use super::start_map::StartMap;
use crate::pages::framework::model::{Model, Origin};
use crate::pages::shared::addresses::game_address;
use crate::pages::shared::stepping::comparison;
use crate::pages::shared::stepping::config::SearchConfig;
use crate::pages::shared::stepping::growth::Growth;
use crate::pages::shared::stepping::measurement::Measurements;
use crate::pages::shared::stepping::playback::Playback;
use crate::pages::shared::stepping::player::PlayerModel;
use crate::pages::shared::stepping::search::Search;
use crate::pages::shared::tour_spec::{Click, Editor};
use crate::run::{Driver, Next, Run, RunState, Runtime, Work};
use maths::board::Position;
use maths::game::Prognosis;
use maths::stepping::{Status, Trace};
use requests::Address;
use std::cell::Cell;
use std::rc::Rc;
use yew::Callback;

/// The highest speed, in steps a second, at which the playback leaves time for the knight's maps.
const LEISURELY_SPEED: u64 = 10_000;

/// Holds the state of a Steps panel.
pub struct Steps {
    pub config: SearchConfig,
    pub editor: Option<Rc<Editor>>,
    pub player: Rc<PlayerModel<Search>>,
    /// The measurement of the queens' backtracking for the growth chart. The knight has none.
    pub backtracking_growth: Option<Run<Growth>>,
    /// The measurement of the chosen method of the queens for the growth chart, unless that is backtracking.
    pub method_growth: Option<Run<Measurements>>,
    /// The measurement for the knight's maps. The queens have none.
    pub start_map: Option<Run<StartMap>>,
    pub comparison: Run<Measurements>,
    judging: Run<Judging>,
    is_folded: Cell<bool>,
    lesson: Cell<Lesson>,
}

impl Steps {
    pub fn new(runtime: &Runtime, StepsRequest { config, target, lesson, editor }: StepsRequest) -> Self {
        let playback = Playback::new(runtime.clock.clone(), config, target);
        Self {
            config,
            editor: editor.map(Rc::new),
            player: PlayerModel::new(runtime, playback),
            backtracking_growth: growth::of_backtracking(runtime.clock.clone(), config)
                .map(|work| runtime.run(work)),
            method_growth: growth::of_method(config).map(|work| runtime.run(work)),
            start_map: StartMap::new(config).map(|work| runtime.run(work)),
            judging: runtime.run(Judging(Prognosis::new(config.variant(), config.start_position()))),
            is_folded: Cell::new(false),
            comparison: runtime.run(comparison::measurements(config)),
            lesson: Cell::new(lesson),
        }
    }

    /// Returns a callback that changes the lesson. That leaves the board as it is, so the callback changes the model
    /// directly, and nothing scrolls.
    pub fn lesson_callback<T: 'static>(self: &Rc<Self>, change: fn(&mut Lesson, T)) -> Callback<T> {
        let model = self.clone();
        Callback::from(move |input| {
            let mut lesson = model.lesson();
            change(&mut lesson, input);
            model.set_lesson(lesson);
        })
    }

    pub fn lesson(&self) -> Lesson {
        self.lesson.get()
    }

    fn set_lesson(&self, lesson: Lesson) {
        self.lesson.set(lesson);
        self.player.playback.report_change();
    }

    /// Returns the work that tells since when the search is hopeless, if that is shown.
    pub fn judging(&self) -> Option<&Run<Judging>> {
        (self.lesson().shows_hopeless && !self.config.is_repair()).then_some(&self.judging)
    }

    /// Returns the position on the board.
    pub fn position(&self) -> Position {
        Position {
            pieces: self.player.playback.work().timeline.now().search().pieces(),
            ..self.config.start_position()
        }
    }

    pub fn status(&self) -> Status {
        self.player.status()
    }

    /// Returns whether the playback stands still, neither playing nor on its way to a target.
    pub fn is_resting(&self) -> bool {
        self.player.playback.has_ended()
    }

    /// Returns whether the playback is on its way to a target, and further than the search has ever been. Nobody
    /// knows how long that takes.
    pub fn is_hurrying(&self) -> bool {
        let playback = self.player.playback.work();
        let is_on_new_ground = playback.status().steps >= playback.timeline.furthest();
        self.player.playback.is_running() && !playback.is_playing() && is_on_new_ground
    }

    /// Returns whether another panel took over while the playback was on its way to a target.
    fn has_seek_to_finish(&self) -> bool {
        self.player.playback.is_interrupted() && !self.player.playback.work().is_playing()
    }

    /// Brings the judging to the present step. It gets one slice at once, which mostly is enough.
    fn keep_judging(&self) {
        let is_pending = self.judging().is_some_and(|judging| {
            let mut judging = judging.work_mut();
            judging.0.follow(&self.player.playback.work().timeline.now().squares_taken());
            judging.slice() != Next::Never
        });
        if !is_pending || self.is_folded.get() {
            self.judging.pause();
        } else if !self.judging.is_running() {
            self.judging.start();
        }
    }

    /// Runs the work that serves only what is on screen, and pauses it while that is not so.
    fn steer_background_work(&self) {
        let is_leisurely = self.player.playback.work().is_playing() && self.player.speed() <= LEISURELY_SPEED;
        let works = [
            (Some(&*self.player.prefetch), true),
            (self.backtracking_growth.as_deref(), true),
            (self.method_growth.as_deref(), true),
            (Some(&*self.comparison), self.lesson().pane == Pane::Comparison),
            // The maps take seconds, and would slow a playback that needs its whole frames.
            (self.start_map.as_deref(), is_leisurely || !self.player.playback.is_running()),
        ];
        for (work, is_wanted) in works {
            let Some(work) = work else { continue };
            if is_wanted && !self.is_folded.get() { work.resume() } else { work.pause() }
        }
    }
}

impl Model for Steps {
    /// Plays a search that the user has just started from its beginning. A link shows its step, and so does a board on
    /// which holes are being drawn.
    fn start(&self, origin: Origin) {
        if self.player.playback.state() == RunState::Idle {
            let is_drawing = self.editor.as_ref().is_some_and(|editor| editor.click() == Click::Holes);
            if origin == Origin::User && !is_drawing && self.player.playback.work().is_bound_for_start() {
                self.player.playback.work_mut().play(self.player.speed());
            }
            self.player.playback.start();
        }
        self.set_folded(false);
    }

    fn main_work(&self) -> Option<&Rc<Driver>> {
        Some(&self.player.playback)
    }

    fn set_folded(&self, is_folded: bool) {
        self.is_folded.set(is_folded);
        if !is_folded && self.has_seek_to_finish() {
            self.player.playback.start();
        }
        self.after_change();
    }

    fn after_change(&self) {
        self.keep_judging();
        self.steer_background_work();
    }

    fn onward_address(&self) -> Option<Address> {
        let position = self.position();
        (position != self.config.start_position()).then(|| game_address(self.config.variant(), &position))
    }

    fn write_address(&self, address: &mut Address) {
        self.lesson().write_address(self.config.variant(), address);
        self.editor.iter().for_each(|editor| editor.write_address(address));
        if self.is_resting() && !self.has_seek_to_finish() {
            address.set_number("step", Some(self.status().steps).filter(|&step| step > 0));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::fake::FRAME_MS;
    use crate::testing::TestBed;
    use crate::ui::components::player::Command;
    use requests::Parameters;

    #[test]
    fn steps_back_in_quick_succession_add_up_while_the_first_is_still_replayed() {
        let bed = TestBed::with_pool();
        let address = Address::with_query("/queens/steps", "n=16&step=2097152");
        let model =
            Steps::new(&bed.runtime, StepsRequest::read_queens(&mut Parameters::new(&address)).unwrap());
        model.player.playback.start_at_once();
        // From here on, a frame has time for one slice.
        bed.clock.ms_per_reading.set(20.0);
        for _ in 0..3 {
            model.player.apply(Command::Back);
            assert!(!model.is_resting());
        }
        while !model.is_resting() {
            bed.clock.wait(FRAME_MS);
        }
        assert_eq!(model.status().steps, 2_097_152 - 3);
    }
}

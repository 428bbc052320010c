//! The board to play on, with its buttons.

use super::model::Game;
use super::playing::{Command, Playing};
use super::{marks, verdict};
use crate::pages::model::View;
use crate::run::Run;
use crate::ui::parts::board::{BoardProps, Line};
use crate::ui::parts::controls::{button, group, note, paragraph, progress_bar, stop_button, switch};
use crate::ui::parts::panel::{Outcome, PanelContext, Summary};
use crate::ui::parts::unchanging::Unchanging;
use crate::ui::texts::Lang;
use maths::board::{Position, Square};
use maths::game::{Hint, Puzzle, Verdict};
use maths::knight::Lost;
use std::rc::Rc;
use yew::prelude::*;

impl View for Game {
    fn view(self: Rc<Self>, panel: &PanelContext) -> Html {
        let t = panel.lang;
        let title = t.game_title(self.request.puzzle, self.request.position.size);
        panel.frame(title, summary(t, &self.playing), status(panel, &self.playing), &|| body(panel, &self))
    }
}

fn summary(t: Lang, run: &Run<Playing>) -> Option<Summary> {
    let Playing { puzzle, history, findings, .. } = &*run.work();
    match &findings.verdict {
        Some(_) if findings.awaits_number() => None,
        Some(verdict) => Some(verdict::summary(t, *puzzle, history.present(), verdict, findings.number)),
        None => run.has_ended().then(|| Outcome::Stopped.saying(t.judging_stopped())),
    }
}

fn status(panel: &PanelContext, run: &Run<Playing>) -> Html {
    let t = panel.lang;
    let playing = run.work();
    if run.is_running() && playing.takes_long() {
        let tries = html!(<span class="time">{ t.moves_tried(&playing.findings.tries()) }</span>);
        group("status", vec![tries, progress_bar(t, None), stop_button(t, run)])
    } else if run.has_ended() && playing.findings.verdict.is_none() {
        panel.resume_button(t.resume())
    } else {
        Html::default()
    }
}

/// The answer to the last click that the summary does not give.
fn remark(t: Lang, Playing { puzzle, history, findings, .. }: &Playing) -> String {
    if let Some(square) = findings.rejected {
        return match puzzle {
            Puzzle::Queens => t.is_blocked(&square),
            // The first square of a ride is never rejected.
            Puzzle::Knight => t.is_no_move_from(&square, history.present().pieces.last().unwrap_or(&square)),
        };
    }
    match (findings.hint, puzzle) {
        (Some(Hint::Play(square)), _) => t.hint_play(&square),
        (Some(Hint::TakeBack(square)), Puzzle::Queens) => t.hint_remove(&square),
        (Some(Hint::TakeBack(square)), Puzzle::Knight) => t.hint_take_back(&square),
        (Some(Hint::TakeBackFirst(square)), _) => t.hint_remove_several(&square),
        (Some(Hint::NoSolution), Puzzle::Queens) => t.hint_no_solution().into(),
        (Some(Hint::NoSolution), Puzzle::Knight) => t.no_tour().into(),
        (None, _) => match findings.verdict {
            Some(Verdict::NoTour(Lost::AtTheStart(obstacle))) => t.obstacle(obstacle),
            _ => String::new(),
        },
    }
}

/// Plain values: a long search redraws the panel in every frame, and must not redraw the board.
#[derive(PartialEq, Properties)]
struct GameBoardProps {
    lang: Lang,
    puzzle: Puzzle,
    position: Position,
    hinted: Option<Square>,
    number: Option<u64>,
    on_square: Unchanging<Callback<Square>>,
}

#[function_component]
fn GameBoard(props: &GameBoardProps) -> Html {
    let &GameBoardProps { lang: t, puzzle, ref position, hinted, number, .. } = props;
    let size = position.size;
    let cells = marks::cells(t, puzzle, position, hinted);
    let (count, goal) = (position.pieces.len(), puzzle.goal(size));
    let (caption, ride) = match puzzle {
        Puzzle::Queens => (t.queens_placed(&count, &goal), None),
        Puzzle::Knight => (t.squares_visited(&count, &goal), Some(Line("ridden", position.pieces.clone()))),
    };
    BoardProps {
        lines: ride.into_iter().chain(marks::fault_line(puzzle.fault(position))).collect(),
        entry: hinted.or(position.pieces.last().copied()),
        position: number,
        on_square: Some(props.on_square.0.clone()),
        ..BoardProps::new(t, size, caption.into(), Callback::from(move |square| cells[size.index_of(square)]))
    }
    .view()
}

fn command_for(event: KeyboardEvent) -> Option<Command> {
    let command = match event.key().to_ascii_lowercase().as_str() {
        _ if !event.ctrl_key() && !event.meta_key() => return None,
        "z" if !event.shift_key() => Command::Undo,
        "z" | "y" => Command::Redo,
        _ => return None,
    };
    event.prevent_default();
    Some(command)
}

fn actions(panel: &PanelContext, model: &Rc<Game>) -> Html {
    let t = panel.lang;
    let Playing { puzzle, history, findings, .. } = &*model.playing.work();
    let is_empty = history.present().pieces.is_empty() && history.present().blocked.is_empty();
    let obey = panel.acts(model, Game::obey);
    let action = |label, is_possible: bool, command| {
        button(label, is_possible.then(|| obey.reform(move |()| command)))
    };
    let mut actions = vec![
        action(t.undo(), history.can_undo(), Command::Undo),
        action(t.redo(), history.can_redo(), Command::Redo),
        action(t.hint(), !findings.is_won(), Command::Hint),
        action(t.solve(), !findings.is_won(), Command::Solve),
        action(t.clear(), !is_empty, Command::Clear),
    ];
    match puzzle {
        Puzzle::Queens => {
            let on_switch = panel.acts(model, |model, is_on| model.is_blocking.set(is_on));
            actions.push(switch(t.block_squares(), model.is_blocking.get(), on_switch));
        }
        Puzzle::Knight => {}
    }
    group("row", actions)
}

fn body(panel: &PanelContext, model: &Rc<Game>) -> Html {
    let t = panel.lang;
    let playing = model.playing.work();
    let Playing { puzzle, history, findings, .. } = &*playing;
    let position = history.present();
    let reading = model.request.reading.as_ref().filter(|_| model.request.position == *position);
    let (class, help) = match puzzle {
        Puzzle::Queens => ("stack", t.queens_play_help()),
        Puzzle::Knight => ("stack numbered", t.knight_play_help()),
    };
    let obey = panel.acts(model, Game::obey);
    let onkeydown = move |event| {
        if let Some(command) = command_for(event) {
            obey.emit(command);
        }
    };
    html! {
        <div {class} {onkeydown}>
            if let Some(reading) = reading {
                { paragraph("aside", &t.reading(reading, position.size)) }
            }
            <div class={classes!("stack", (position.size.columns() <= 20).then_some("beside"))}>
                <GameBoard lang={t} puzzle={*puzzle} position={position.clone()} number={findings.number}
                    hinted={findings.hint.and_then(Hint::square)}
                    on_square={Unchanging(panel.acts(model, Game::choose_square))} />
                <div class="stack">
                    { actions(panel, model) }
                    <p class="remark" role="status">{ remark(t, &playing) }</p>
                    { note(help) }
                </div>
            </div>
        </div>
    }
}

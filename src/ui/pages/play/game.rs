//! The board to play on, with its buttons.

use super::{marks, verdict};
use crate::request::{PlayRequest, play};
use crate::run::playing::{Command, Playing};
use crate::ui::parts::board::{BoardProps, Line};
use crate::ui::parts::controls::{button, group, note, paragraph, progress_bar, stop_button, switch};
use crate::ui::parts::panel::{Outcome, PanelProps, Summary, panel};
use crate::ui::parts::use_run::{Run, use_run};
use crate::ui::texts::Lang;
use maths::board::{Position, Square};
use maths::game::{Hint, Puzzle, Verdict};
use maths::knight::Lost;
use yew::prelude::*;

fn summary(t: Lang, run: &Run<Playing>) -> Option<Summary> {
    let Playing { puzzle, history, findings, .. } = &*run.work();
    match &findings.verdict {
        Some(_) if findings.awaits_number() => None,
        Some(verdict) => Some(verdict::summary(t, *puzzle, history.present(), verdict, findings.number)),
        None => run.has_ended().then(|| Outcome::Stopped.saying(t.judging_stopped())),
    }
}

fn status(t: Lang, run: &Run<Playing>) -> Html {
    let (playing, resumed) = (run.work(), run.clone());
    if run.is_running() && playing.takes_long() {
        let tries = html!(<span class="time">{ t.moves_tried(&playing.findings.tries()) }</span>);
        group("status", vec![tries, progress_bar(t, None), stop_button(t, run)])
    } else if run.has_ended() && playing.findings.verdict.is_none() {
        button(t.resume(), Some(Callback::from(move |()| resumed.resume())))
    } else {
        Html::default()
    }
}

/// The answer to the last click that the summary does not give.
fn remark(t: Lang, Playing { puzzle, history, findings, .. }: &Playing) -> String {
    let is_queens = *puzzle == Puzzle::Queens;
    match (findings.rejected, findings.hint, &findings.verdict) {
        (Some(square), ..) => match history.present().pieces.last().filter(|_| !is_queens) {
            Some(at) => t.is_no_move_from(&square, at),
            None => t.is_blocked(&square),
        },
        (_, Some(Hint::Play(square)), _) => t.hint_play(&square),
        (_, Some(Hint::TakeBack(square)), _) if is_queens => t.hint_remove(&square),
        (_, Some(Hint::TakeBack(square)), _) => t.hint_take_back(&square),
        (_, Some(Hint::TakeBackFirst(square)), _) => t.hint_remove_several(&square),
        (_, Some(Hint::NoSolution), _) if is_queens => t.hint_no_solution().into(),
        (_, Some(Hint::NoSolution), _) => t.no_tour().into(),
        (.., Some(Verdict::NoTour(Lost::AtTheStart(obstacle)))) => t.obstacle(*obstacle),
        _ => String::new(),
    }
}

fn board(t: Lang, puzzle: Puzzle, position: &Position, hinted: Option<Square>) -> BoardProps {
    let (size, cells) = (position.size, marks::cells(t, puzzle, position, hinted));
    let (count, goal) = (position.pieces.len(), puzzle.goal(size));
    let (caption, ride) = match puzzle {
        Puzzle::Queens => (t.queens_placed(&count, &goal), None),
        Puzzle::Knight => (t.squares_visited(&count, &goal), Some(Line("ridden", position.pieces.clone()))),
    };
    BoardProps {
        lines: ride.into_iter().chain(marks::fault_line(puzzle.fault(position))).collect(),
        entry: hinted.or(position.pieces.last().copied()),
        ..BoardProps::new(t, size, caption.into(), Callback::from(move |square| cells[size.index_of(square)]))
    }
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

#[function_component]
pub fn Play(PanelProps { slot, request }: &PanelProps<PlayRequest>) -> Html {
    let (t, puzzle) = (slot.lang, request.puzzle);
    let (run, is_blocking) =
        (use_run(|| Playing::new(puzzle, request.position.clone())), use_state(|| false));
    let (playing, obey) = (run.work(), run.on(Playing::obey));
    let (position, findings) = (playing.history.present(), &playing.findings);
    let hinted = findings.hint.and_then(Hint::square);
    {
        let run = run.clone();
        use_effect_with(
            slot.is_current,
            move |&is_current| if is_current { run.resume_at_once() } else { run.stop() },
        );
    }
    {
        let slot = slot.clone();
        use_effect_with(position.clone(), move |position| {
            play::lists(puzzle, position).into_iter().for_each(|(name, list)| slot.remember(name, list))
        });
    }
    // A long search redraws the panel in every frame, and must not redraw the board.
    let table = use_memo((t, position.clone(), hinted, *is_blocking), |(_, position, _, is_blocking)| {
        let on_square = Some(obey.reform(if *is_blocking { Command::Block } else { Command::Touch }));
        BoardProps { on_square, ..board(t, puzzle, position, hinted) }
    });

    let body = || {
        let is_won = matches!(&findings.verdict, Some(Verdict::Winnable { rest, .. }) if rest.is_empty());
        let is_empty = position.pieces.is_empty() && position.blocked.is_empty();
        let action = |label, is_possible: bool, command| {
            button(label, is_possible.then(|| obey.reform(move |()| command)))
        };
        let mut actions = vec![
            action(t.undo(), playing.history.can_undo(), Command::Undo),
            action(t.redo(), playing.history.can_redo(), Command::Redo),
            action(t.hint(), !is_won, Command::Hint),
            action(t.solve(), !is_won, Command::Solve),
            action(t.clear(), !is_empty, Command::Clear),
        ];
        let set_blocking = is_blocking.setter();
        let on_switch = Callback::from(move |is_on| set_blocking.set(is_on));
        actions
            .extend((puzzle == Puzzle::Queens).then(|| switch(t.block_squares(), *is_blocking, on_switch)));
        let reading = request.reading.as_ref().filter(|_| request.position == *position);
        let obey = obey.clone();
        html! {
            <div class={classes!("stack", (puzzle == Puzzle::Knight).then_some("numbered"))}
                onkeydown={move |event| command_for(event).map_or((), |command| obey.emit(command))}>
                if let Some(reading) = reading {
                    { paragraph("aside", &t.reading(reading, position.size)) }
                }
                <div class={classes!("stack", (position.size.columns() <= 20).then_some("beside"))}>
                    { BoardProps { position: findings.number, ..BoardProps::clone(&table) }.view() }
                    <div class="stack">
                        { group("row", actions) }
                        <p class="remark" role="status">{ remark(t, &playing) }</p>
                        { note(if puzzle == Puzzle::Queens { t.queens_play_help() } else { t.knight_play_help() }) }
                    </div>
                </div>
            </div>
        }
    };
    panel(slot, super::title(t, puzzle, position.size), summary(t, &run), status(t, &run), &body)
}

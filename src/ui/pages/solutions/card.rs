//! One listed solution: small in the grid, or enlarged with its forms.

use crate::platform::files;
use crate::request::play;
use crate::run::export::{Content, Format};
use crate::ui::parts::board::{BoardProps, Cell};
use crate::ui::parts::controls::{self, button, group, icon_button, link, note};
use crate::ui::parts::download::download;
use crate::ui::texts::Lang;
use maths::board::{Position, Size, Square, Symmetry};
use maths::formats::csv;
use maths::game::Puzzle;
use maths::queens::Placement;
use web_sys::{Element, HtmlDialogElement, HtmlInputElement};
use yew::prelude::*;

fn board(t: Lang, solution: Placement, caption: Html) -> BoardProps {
    let n = solution.columns().len() as u64;
    let cell = move |square: Square| {
        Cell::queen_if(u64::from(solution.columns()[(n - 1 - square.row) as usize]) == square.column)
    };
    BoardProps::new(t, Size::square(n), caption, cell.into())
}

fn symmetry_mark(t: Lang, solution: &Placement) -> Html {
    let Some(turn) = solution.own_symmetry() else { return Html::default() };
    let words = if turn == Symmetry::HalfTurn { t.half_turn_symmetric() } else { t.quarter_turn_symmetric() };
    html!(<p class="symmetric">{ words }</p>)
}

#[derive(PartialEq, Properties)]
pub struct CardProps {
    pub lang: Lang,
    pub number: u64,
    pub solution: Placement,
    pub is_singled_out: bool,
    pub on_choose: Callback<u64>,
}

#[function_component]
pub fn Card(props: &CardProps) -> Html {
    let (t, number, card) = (props.lang, props.number, use_node_ref());
    {
        let card = card.clone();
        use_effect_with(props.is_singled_out, move |&is_singled_out| {
            card.cast::<Element>()
                .filter(|_| is_singled_out)
                .map_or((), |card| card.scroll_into_view_with_bool(false))
        });
    }
    // The button serves the keyboard; its click bubbles up to the card.
    let caption = html!(<button type="button" aria-haspopup="dialog">{ t.position(&number) }</button>);
    html! {
        <div ref={card} class={classes!("card", props.is_singled_out.then_some("singled-out"))}
            onclick={props.on_choose.reform(move |_| number)}>
            { BoardProps { position: Some(number), ..board(t, props.solution, caption) }.view() }
            { symmetry_mark(t, &props.solution) }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct EnlargedProps {
    pub lang: Lang,
    pub number: u64,
    pub solution: Placement,
    pub file_name: String,
    pub on_close: Callback<()>,
}

#[function_component]
pub fn Enlarged(props: &EnlargedProps) -> Html {
    let (t, solution, dialog, copied) = (props.lang, props.solution, use_node_ref(), use_state(|| None));
    {
        let dialog = dialog.clone();
        use_effect_with((), move |()| {
            drop(dialog.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal()))
        });
    }
    // Closing it the browser's way returns the focus to the card.
    let close = {
        let dialog = dialog.clone();
        Callback::from(move |()| dialog.cast::<HtmlDialogElement>().map_or((), |dialog| dialog.close()))
    };
    let on_backdrop = {
        let close = close.clone();
        move |event: MouseEvent| {
            if event.target_unchecked_into::<Element>().tag_name() == "DIALOG" {
                close.emit(());
            }
        }
    };

    let (n, title) = (solution.columns().len() as u64, t.position(&props.number));
    let squares: Vec<Square> = solution.squares(n).collect();
    let names: Vec<String> = squares.iter().map(Square::to_string).collect();
    let game = play::address(Puzzle::Queens, &Position::new(Size::square(n), squares.clone()));
    let mut numbers = String::new();
    csv::push_number_list(&mut numbers, &solution);
    let to_copy = |index: usize, label: &'static str, text: String| {
        let (to_copy, set_copied) = (text.clone(), copied.setter());
        let copy = Callback::from(move |()| {
            let set_copied = set_copied.clone();
            files::copy(&to_copy, move || set_copied.set(Some(index)));
        });
        let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
        let field = html!(<label class="field">{ label }<input type="text" readonly=true value={text} {onfocus} /></label>);
        group(
            "to-copy",
            vec![field, button(if *copied == Some(index) { t.copied() } else { t.copy() }, Some(copy))],
        )
    };
    let file_title = format!("{}: {title}", t.n_queens(n));
    let content = Callback::from(move |format| {
        let squares = squares.clone();
        Content::queens(format, &file_title, n, move |index| squares[index as usize])
    });
    let downloads = [Format::Svg, Format::Csv].map(|format| download(t, format, &props.file_name, &content));
    let forms = Symmetry::ALL[1..].iter().map(|&symmetry| {
        let form = solution.transformed(symmetry);
        let is_same = (form == solution).then(|| note(t.same_form()));
        group("form", vec![board(t, form, t.symmetry(symmetry).into()).view(), is_same.unwrap_or_default()])
    });
    let details = vec![
        symmetry_mark(t, &solution),
        to_copy(0, t.as_squares(), names.join(" ")),
        to_copy(1, t.as_numbers(), numbers),
        group("row", downloads.into()),
        group("links", vec![link(t.play_with_it(), game.to_string())]),
    ];
    html! {
        <dialog ref={dialog} aria-label={title.clone()} onclose={props.on_close.reform(drop)} onclick={on_backdrop}>
            <div>
                { icon_button(t.close(), controls::CROSS, Some(close)) }
                { group("split", vec![board(t, solution, title.into()).view(), group("stack", details)]) }
                <h3>{ t.its_forms() }</h3>
                { group("cards", forms.collect()) }
            </div>
        </dialog>
    }
}

//! Shows one solution in a dialog: large, to copy and to download, and for the queens with its rotated and
//! reflected forms.

use super::card::{board, features};
use super::catalogue::Solution;
use super::texts::{SolutionsTexts, numbered_name, symmetry_name};
use crate::pages::shared::addresses::game_address;
use crate::pages::shared::export;
use crate::pages::shared::solved_boards::queens_board;
use crate::platform::document;
use crate::ui::components::controls::{self, group, heading, icon_button, note};
use crate::ui::components::copy::CopyButton;
use crate::ui::components::download::{Format, csv_downloads, download, download_menu};
use crate::ui::components::panel::PanelContext;
use crate::ui::components::unchanging::Unchanging;
use crate::ui::texts::CommonTexts;
use locale::Lang;
use maths::Variant;
use maths::board::Symmetry;
use maths::formats::csv;
use maths::knight::Tour;
use maths::queens::Placement;
use std::rc::Rc;
use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

pub fn view(
    panel: &PanelContext,
    number: u64,
    solution: Solution,
    listing_title: &str,
    file_stem: &str,
    on_close: Callback<()>,
) -> Html {
    let (t, variant, position) = (panel.lang, solution.variant(), solution.position());
    let file_title = format!("{listing_title}: {}", numbered_name(t, variant, number));
    let (game, n) = (game_address(variant, &position), position.pieces.len() as u64);
    let share = panel.share_menu(&file_title);
    let content = Callback::from(move |format| {
        let pieces = position.pieces.clone();
        match variant {
            Variant::Queens => export::queens(format, &file_title, n, move |index| pieces[index as usize]),
            Variant::Knight => export::tour(
                format,
                &file_title,
                Rc::new(Tour::along(position.size, &pieces)),
                &position.blocked,
            ),
        }
    });
    let downloads =
        [vec![download(panel, Format::Svg, file_stem, &content)], csv_downloads(panel, file_stem, &content)];
    let to_game = group("links", vec![panel.link(t.play_with_it(), game)]);
    let tools = group("tools", vec![download_menu(t, downloads.concat()), share]);
    let actions = Unchanging(group("stack", vec![tools, to_game]));
    html!(<Enlarged key={number} lang={t} {number} {solution} {actions} on_close={Unchanging(on_close)} />)
}

#[derive(PartialEq, Properties)]
struct Props {
    lang: Lang,
    number: u64,
    solution: Solution,
    actions: Unchanging<Html>,
    on_close: Unchanging<Callback<()>>,
}

/// Draws the seven rotated and reflected forms of a solution, and notes those that equal it.
fn forms(t: Lang, solution: Placement) -> Html {
    let form = |&symmetry: &Symmetry| {
        let form = solution.transformed(symmetry);
        let remark = if form == solution { note(t.same_form()) } else { Html::default() };
        group("form", vec![queens_board(t, form, symmetry_name(t, symmetry).into()).view(), remark])
    };
    html!(<>{ heading(t.its_forms()) }{ group("cards", Symmetry::ALL[1..].iter().map(form).collect()) }</>)
}

fn list_to_copy(t: Lang, label: &'static str, text: String) -> Html {
    let list = html!(<dl><dt class="note">{ label }</dt><dd>{ &text }</dd></dl>);
    group("to-copy", vec![list, html!(<CopyButton lang={t} label={t.copy()} {text} />)])
}

/// Tells the print styles whether a dialog is open. This stands in for `body:has(dialog)`, which Firefox before 121
/// lacks.
fn mark_page_for_print(has_dialog: bool) {
    if let Some(body) = document().body() {
        let _ = body.toggle_attribute_with_force("data-dialog", has_dialog);
    }
}

#[function_component]
fn Enlarged(props: &Props) -> Html {
    let &Props { lang: t, ref solution, .. } = props;
    let dialog = use_node_ref();
    {
        let dialog = dialog.clone();
        use_effect_with((), move |()| {
            let dialog = dialog.cast::<HtmlDialogElement>();
            dialog.iter().for_each(|dialog| drop(dialog.show_modal()));
            mark_page_for_print(true);
            move || {
                // Closing it the browser's way returns the focus to the card.
                dialog.iter().for_each(HtmlDialogElement::close);
                mark_page_for_print(false);
            }
        });
    }
    let close = props.on_close.0.clone();
    let on_backdrop = move |event: MouseEvent| {
        if event.target_unchecked_into::<Element>().tag_name() == "DIALOG" {
            close.emit(());
        }
    };

    let title = numbered_name(t, solution.variant(), props.number);
    let mut names = String::new();
    csv::push_names(&mut names, &solution.position().pieces);
    let (numbers, forms) = match *solution {
        Solution::Queens(_, placement) => {
            let mut numbers = String::new();
            csv::push_number_list(&mut numbers, &placement);
            (list_to_copy(t, t.as_numbers(), numbers), forms(t, placement))
        }
        Solution::Tour(..) => Default::default(),
    };
    let details =
        vec![features(t, solution), list_to_copy(t, t.as_squares(), names), numbers, props.actions.0.clone()];
    html! {
        <dialog ref={dialog} aria-label={title.clone()} onclose={props.on_close.0.reform(drop)} onclick={on_backdrop}>
            <div>
                { icon_button(t.close(), controls::CROSS, Some(props.on_close.0.clone())) }
                { group("enlarged", vec![board(t, solution, title.into()).view(), group("stack", details)]) }
                { forms }
            </div>
        </dialog>
    }
}

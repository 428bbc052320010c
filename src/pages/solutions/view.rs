//! Draws the panel of a listing: a toolbar, a page of boards, and perhaps one of them enlarged.

use super::card::Card;
use super::catalogue::Catalogue;
use super::model::Solutions;
use super::texts::{SolutionsTexts, numbered_name, solution_noun};
use super::{download, enlarged};
use crate::pages::framework::model::View;
use crate::pages::shared::tour_spec::{self, Click, Editor};
use crate::platform::{is_within, screen};
use crate::run::RunState;
use crate::ui::components::board::{BoardProps, Cell};
use crate::ui::components::controls::{self, group, icon_button, note, paragraph, switch};
use crate::ui::components::download::{delimiters, download_menu};
use crate::ui::components::go_to::GoTo;
use crate::ui::components::panel::{Body, Outcome, PanelContext, Summary, panel_of, reveal_panel};
use crate::ui::components::unchanging::Unchanging;
use locale::{Lang, Localize};
use maths::Variant;
use maths::knight::Obstacle;
use requests::{MAX_ORDINAL, parameters};
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

/// The longest side of a card on which a tour's numbers can be read among its lines.
const LONGEST_NUMBERED_SIDE: u64 = 4;

impl View for Solutions {
    fn view(self: Rc<Self>, panel: &PanelContext) -> Html {
        let t = panel.lang;
        panel.frame(title(t, &self), summary(t, &self), status(panel, &self), &|| body(panel, &self))
    }
}

fn title(t: Lang, model: &Solutions) -> String {
    match &*model.catalogue.borrow() {
        Catalogue::Queens { givens, is_fundamental: false, .. } => t.givens_title(givens),
        Catalogue::Queens { givens, is_fundamental: true, .. } => {
            t.fundamental_title(&t.givens_title(givens))
        }
        Catalogue::Knight { spec, .. } => t.spec_title(spec),
    }
}

fn summary(t: Lang, model: &Solutions) -> Option<Summary> {
    let catalogue = &*model.catalogue.borrow();
    let count = catalogue.found();
    let summary = match (catalogue, count) {
        _ if model.lister.state() == RunState::Stopped => Outcome::Stopped
            .with_text(t.listing_stopped(&solution_noun(t, catalogue.variant()).many_capitalised, &count)),
        _ if !model.is_final_count_due() => return None,
        (Catalogue::Queens { givens, .. }, 0) => Outcome::None.with_text(t.no_solution(givens)),
        (Catalogue::Queens { is_fundamental, .. }, _) => {
            Outcome::Found.with_text(t.positions_summary(count, *is_fundamental))
        }
        (Catalogue::Knight { spec, .. }, 0) => {
            Outcome::None.with_text(t.no_such_tour(spec, spec.obstacle().unwrap_or(Obstacle::Exhausted)))
        }
        (Catalogue::Knight { spec, .. }, _) => Outcome::Found.with_text(t.tours_summary(spec, count)),
    };
    Some(summary.with_count(count))
}

fn status(panel: &PanelContext, model: &Solutions) -> Html {
    let catalogue = model.catalogue.borrow();
    let so_far = match catalogue.total() {
        Some(total) => panel.lang.found_of_total(&catalogue.found(), &total),
        None => panel.lang.found_so_far(&catalogue.found()),
    };
    panel.run_status(&model.lister, catalogue.fraction_done(), &so_far)
}

fn body(panel: &PanelContext, model: &Rc<Solutions>) -> Body {
    let editor = model.editor.as_ref().map(|editor| board_to_edit(panel, editor));
    let listing = (model.catalogue.borrow().total() != Some(0)).then(|| listing(panel, model));
    match (editor, listing) {
        (None, None) => Body::Empty,
        // Each keeps its place, so that the editor keeps the focus as the listing comes and goes.
        (editor, listing) => {
            Body::Sheet(html!(<>{ editor.unwrap_or_default() }{ listing.unwrap_or_default() }</>))
        }
    }
}

fn listing(panel: &PanelContext, model: &Rc<Solutions>) -> Html {
    let t = panel.lang;
    let how_counted = model.editor.as_ref().and_then(|editor| t.how_tours_count(&editor.spec));
    let files =
        delimiters(t).into_iter().filter_map(|delimiter| download::csv(panel, &model.catalogue, delimiter));
    let tools = group("tools push", vec![download_menu(t, files.collect())]);
    let toolbar = vec![page_turner(panel, model), go_to(panel, model), tools];
    // Turning the page from below the boards scrolls back up, as the next page is read from its top.
    let onclick = |event: MouseEvent| {
        let target: Element = event.target_unchecked_into();
        if let Some(panel) = panel_of(&target).filter(|_| is_within(&target, "button:not([aria-disabled])")) {
            reveal_panel(&panel);
            screen::focus_without_scrolling(&panel);
        }
    };
    html! {
        <>
            { group("toolbar", toolbar) }
            { absence(t, model).map(|text| note(&text)).unwrap_or_default() }
            { printed_range(t, model).unwrap_or_default() }
            { cards(panel, model) }
            <div class="toolbar" {onclick}>{ page_turner(panel, model) }</div>
            { how_counted.map(note).unwrap_or_default() }
            { dialog(panel, model).unwrap_or_default() }
        </>
    }
}

/// Draws the switch for editing the knight's start, end and holes, and the board to do it on.
fn board_to_edit(panel: &PanelContext, editor: &Rc<Editor>) -> Html {
    let (t, is_shown) = (panel.lang, editor.click.get().is_some());
    let on_switch =
        panel.model_callback(editor, |editor, is_on: bool| editor.click.set(is_on.then_some(Click::Start)));
    let board = is_shown.then(|| {
        let board = BoardProps {
            on_square: Some(editor.on_square(panel, editor.click())),
            is_illustration: true,
            ..tour_spec::board(t, &editor.spec, editor.spec.size.localize(t), |_| Cell::default())
        };
        group("enlarged modest", vec![board.view(), editor.choice_of_click(panel)])
    });
    group("editor stack tight", vec![switch(t.edit_board(), is_shown, on_switch), board.unwrap_or_default()])
}

/// Draws the line that says, in print only, which solutions the page holds.
fn printed_range(t: Lang, model: &Solutions) -> Option<Html> {
    let pager = model.pager.work();
    let (last, _) = pager.solutions().last()?;
    let catalogue = model.catalogue.borrow();
    let solutions = solution_noun(t, catalogue.variant()).many;
    let text = match catalogue.total() {
        Some(total) => t.printed_range(&solutions, &pager.first(), &last, &total),
        None => t.printed_range_so_far(&solutions, &pager.first(), &last, &catalogue.reachable()),
    };
    Some(paragraph("print-only", &text))
}

fn page_turner(panel: &PanelContext, model: &Rc<Solutions>) -> Html {
    let t = panel.lang;
    let count = model.catalogue.borrow().reachable();
    let first = model.pager.work().first();
    let capacity = model.pager.work().capacity();
    let has_earlier = first > 1;
    let has_later = first + capacity <= count;
    if !has_earlier && !has_later {
        return Html::default();
    }
    let turn_to = panel.model_callback(model, Solutions::turn_page_to);
    let button = |label, icon, is_possible: bool, number: u64| {
        icon_button(label, icon, is_possible.then(|| turn_to.reform(move |()| number)))
    };
    // An address may have led past the last solution.
    let previous = first.saturating_sub(capacity).min(count).max(1);
    let last_shown = (first + capacity - 1).min(count);
    let range = match model.catalogue.borrow().total() {
        _ if first > count => "…".into(),
        Some(_) => t.page_range(&first, &last_shown, &count),
        None => t.page_range_so_far(&first, &last_shown, &count),
    };
    group(
        "row",
        vec![
            button(t.first_page(), controls::TO_START, has_earlier, 1),
            button(t.previous_page(), controls::BACK, has_earlier, previous),
            html!(<span class="page-range">{ range }</span>),
            button(t.next_page(), controls::FORWARD, has_later, first + capacity),
            button(t.last_page(), controls::TO_END, has_later, count),
        ],
    )
}

fn go_to(panel: &PanelContext, model: &Rc<Solutions>) -> Html {
    let last = model.catalogue.borrow().total().unwrap_or(MAX_ORDINAL);
    let go = panel.model_callback(model, Solutions::go_to);
    let on_go = move |text: String| parameters::number("at", &text, 1..=last).map(|number| go.emit(number));
    html!(<GoTo lang={panel.lang} name="at" label={panel.lang.go_to_number()} place={model.selection().at} {on_go} />)
}

/// Returns the reason that the wanted solution is not on screen, if the listing has not reached it.
fn absence(t: Lang, model: &Solutions) -> Option<String> {
    let catalogue = model.catalogue.borrow();
    let wanted = model.selection().at.unwrap_or(1);
    let noun = solution_noun(t, catalogue.variant()).one;
    (wanted > catalogue.reachable()).then(|| match catalogue.total() {
        Some(total) => t.no_such_solution(&noun, &wanted, &total),
        None if model.lister.state() == RunState::Stopped => t.solution_not_reached(&noun, &wanted),
        None if wanted == 1 => t.searching_first(&noun),
        None => t.solution_awaited(&numbered_name(t, catalogue.variant(), wanted)),
    })
}

fn cards(panel: &PanelContext, model: &Rc<Solutions>) -> Html {
    let selection = model.selection();
    let on_choose = Unchanging(panel.model_callback(model, Solutions::enlarge));
    let pager = model.pager.work();
    let cards = pager.solutions().map(|(number, solution)| {
        let highlight = selection.highlight.filter(|_| selection.at == Some(number));
        html!(<Card key={number} lang={panel.lang} {number} solution={solution.clone()} {highlight} on_choose={on_choose.clone()} />)
    });
    // Large boards need more room, and the few solutions of small ones can have it.
    let catalogue = model.catalogue.borrow();
    let class = match (catalogue.variant(), catalogue.size().columns()) {
        (Variant::Queens, 7..=10) | (Variant::Knight, ..=6) => "cards",
        (Variant::Queens, 5 | 6 | 11..=18) | (Variant::Knight, 7..=10) => "cards wide",
        (Variant::Queens | Variant::Knight, _) => "cards wider",
    };
    let is_filling = pager.can_grow() || pager.solutions().next().is_none() && !model.lister.has_ended();
    // The enlarged board has the numbers that a card has no room for.
    let lines_alone = (catalogue.size().long_side() > LONGEST_NUMBERED_SIDE).then_some("without-numbers");
    html!(<div class={classes!(class, lines_alone, is_filling.then_some("filling"))}>{ for cards }</div>)
}

fn dialog(panel: &PanelContext, model: &Rc<Solutions>) -> Option<Html> {
    let number = model.selection().at.filter(|_| model.selection().is_enlarged)?;
    let solution = model.pager.work().solutions().find(|&(other, _)| other == number)?.1.clone();
    let stem = format!("{}-no-{number}", download::file_stem(&model.catalogue.borrow()));
    let on_close = panel.model_callback(model, |model, ()| model.close_dialog());
    Some(enlarged::view(panel, number, solution, &title(panel.lang, model), &stem, on_close))
}

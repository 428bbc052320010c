//! The main job: every solution as a table, page by page.

mod card;

use super::{About, n_field};
use crate::request::{MAX_POSITION, SolutionsRequest, parameters};
use crate::run::State;
use crate::run::export::{Content, Format, MAX_CSV_SOLUTIONS};
use crate::run::listing::{Lister, Sheet};
use crate::ui::form::{Field, Kind};
use crate::ui::parts::controls::{self, group, icon_button, note, run_status};
use crate::ui::parts::download::download;
use crate::ui::parts::go_to::GoTo;
use crate::ui::parts::panel::{Outcome, PanelProps, Summary, panel};
use crate::ui::parts::use_run::{use_run, use_while_current};
use crate::ui::texts::Lang;
use card::{Card, Enlarged};
use maths::queens::{Listing, Scope};
use yew::prelude::*;

pub fn about(t: Lang) -> About {
    About {
        tab: t.solutions_tab(),
        heading: t.solutions_heading(),
        task: t.solutions_task(),
        fields: vec![
            n_field(t, "8"),
            Field { name: "distinct", label: t.distinct_only(), kind: Kind::Switch },
        ],
        examples: vec![(t.n_queens(4), "n=4"), (t.n_queens(8), "n=8"), (t.n_queens(12), "n=12")],
    }
}

/// Which solution the user went to.
#[derive(Clone, Copy, PartialEq)]
struct Place {
    at: Option<u64>,
    is_enlarged: bool,
    /// Asked for by number, and not merely by turning the page.
    is_singled_out: bool,
}

fn summary(t: Lang, request: &SolutionsRequest, state: State, count: u64) -> Option<Summary> {
    let scope = if request.scope == Scope::Distinct { t.without_forms() } else { "" };
    let summary = match (state, count) {
        (State::Running | State::Paused, _) => return None,
        (State::Stopped, _) => Outcome::Stopped.saying(t.listing_stopped(&count)),
        (State::Finished, 0) => Outcome::None.saying(t.no_queens(request.n as u64)),
        (State::Finished, 1) => Outcome::Found.saying(t.one_position_found().to_owned() + scope),
        (State::Finished, _) => Outcome::Found.saying(t.positions_found(&count) + scope),
    };
    Some(summary.counting(count))
}

fn pager(t: Lang, sheet: &Sheet, count: u64, turn_to: &Callback<u64>) -> Html {
    let (first, capacity) = (sheet.first(), sheet.capacity());
    let turn = |is_possible: bool, number: u64| is_possible.then(|| turn_to.reform(move |()| number));
    let (has_earlier, has_later) = (first > 1, first + capacity <= count);
    let range = t.page_range(&first, &(first + capacity - 1).min(count), &count);
    group(
        "row",
        vec![
            icon_button(t.first_page(), controls::TO_START, turn(has_earlier, 1)),
            icon_button(
                t.previous_page(),
                controls::BACK,
                turn(has_earlier, first.saturating_sub(capacity).min(count).max(1)),
            ),
            html!(<span class="page-range">{ if first <= count { range } else { "…".into() } }</span>),
            icon_button(t.next_page(), controls::FORWARD, turn(has_later, first + capacity)),
            icon_button(t.last_page(), controls::TO_END, turn(has_later, count)),
        ],
    )
}

/// Why the wanted solution is not on screen, if it is not.
fn absence(t: Lang, listing: &Listing, state: State, at: Option<u64>) -> Option<String> {
    let wanted = at.unwrap_or(1);
    (wanted > listing.reachable()).then(|| match state {
        _ if listing.total().is_some() => t.no_such_position(&wanted, &listing.reachable()),
        State::Stopped => t.position_not_reached(&wanted),
        _ if wanted == 1 => t.searching_first().into(),
        _ => t.position_awaited(&wanted),
    })
}

#[function_component]
pub fn Solutions(PanelProps { slot, request }: &PanelProps<SolutionsRequest>) -> Html {
    let (t, n) = (slot.lang, request.n);
    let lister = use_run(|| Lister::new(n, request.scope));
    let listing = lister.work().listing.clone();
    let sheet = use_run(|| Sheet::new(listing.clone(), n, request.at.unwrap_or(1)));
    let place =
        use_state(|| Place { at: request.at, is_enlarged: request.is_enlarged, is_singled_out: true });
    let has_summary = use_mut_ref(|| false);
    use_while_current(&lister, slot.is_current);
    {
        let (sheet, is_open) = (sheet.clone(), !slot.is_folded);
        use_effect(move || {
            if !is_open {
                sheet.pause();
            } else if !sheet.is_running() && sheet.work().can_grow() {
                sheet.resume();
            }
        });
    }
    let go = {
        let (slot, sheet, place) = (slot.clone(), sheet.clone(), place.setter());
        use_callback((), move |to: Place, ()| {
            sheet.shared.borrow_mut().turn_to(to.at.unwrap_or(1));
            slot.remember("at", to.at.map(|number| number.to_string()));
            slot.remember("enlarged", to.is_enlarged.then(|| "1".into()));
            place.set(to);
        })
    };
    let enlarge = use_callback(go.clone(), |number, go| {
        go.emit(Place { at: Some(number), is_enlarged: true, is_singled_out: false });
    });

    let (state, found, reachable) = (lister.state(), listing.borrow().found(), listing.borrow().reachable());
    // The count comes last, after the boards of the first page.
    *has_summary.borrow_mut() |=
        state == State::Stopped || state == State::Finished && (slot.is_folded || !sheet.work().can_grow());
    let summary = summary(t, request, state, found).filter(|_| *has_summary.borrow());
    let total = listing.borrow().total();
    let so_far = total.map_or_else(|| t.found_so_far(&found), |total| t.found_of_total(&found, &total));
    let status = run_status(t, &lister, Some(listing.borrow().fraction_done()), &so_far);
    let title = match request.scope {
        Scope::All => t.n_queens(n as u64),
        Scope::Distinct => t.distinct_title(&t.n_queens(n as u64)),
    };
    let file_name = format!("queens-{n}{}", if request.scope == Scope::Distinct { "-distinct" } else { "" });

    let body = || {
        if state == State::Finished && found == 0 {
            return Html::default();
        }
        let turn_to = go.reform(|number| Place {
            at: (number > 1).then_some(number),
            is_enlarged: false,
            is_singled_out: false,
        });
        let (last, go_to) = (total.unwrap_or(MAX_POSITION), go.clone());
        let on_go = move |text: String| {
            let number = parameters::number("at", &text, 1..=last)?;
            go_to.emit(Place { at: Some(number), is_enlarged: false, is_singled_out: true });
            Ok(())
        };
        let shared = listing.clone();
        let csv = download(
            t,
            Format::Csv,
            &file_name,
            &Callback::from(move |_| Content::solutions(shared.clone())),
        );
        let csv_limit = (reachable > MAX_CSV_SOLUTIONS).then(|| note(&t.csv_is_cut(&MAX_CSV_SOLUTIONS)));
        let sheet = sheet.work();
        let is_paged = reachable > sheet.capacity() || sheet.first() > 1;
        let cards = sheet.solutions().map(|(number, solution)| {
            let is_singled_out = place.is_singled_out && place.at == Some(number);
            html!(<Card key={number} lang={t} {number} {solution} {is_singled_out} on_choose={&enlarge} />)
        });
        let enlarged = sheet.solutions().find(|(number, _)| place.is_enlarged && place.at == Some(*number));
        let closed = Place { is_enlarged: false, ..*place };
        html! {
            <>
                <div class="toolbar">
                    { if is_paged { pager(t, &sheet, reachable, &turn_to) } else { Html::default() } }
                    <GoTo lang={t} name="at" label={t.go_to_number()} {on_go} />
                    { group("row push", vec![csv, csv_limit.unwrap_or_default()]) }
                </div>
                { absence(t, &listing.borrow(), state, place.at).map_or_else(Html::default, |text| note(&text)) }
                <div class={classes!("cards", (n > 10).then_some("wide"), (n > 18).then_some("wider"))}>{ for cards }</div>
                if let Some((number, solution)) = enlarged {
                    <Enlarged lang={t} {number} {solution} file_name={format!("{file_name}-no-{number}")}
                        on_close={go.reform(move |()| closed)} />
                }
            </>
        }
    };
    panel(slot, title, summary, status, &body)
}

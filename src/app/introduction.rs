//! Draws what introduces a page round its form: the heading, the examples and the sample board.

use super::state::{BadAddress, Loading};
use crate::pages::framework::descriptor::Page;
use crate::request::{Address, LONGEST_ADDRESS, MOST_PARAMETERS};
use crate::ui::components::board::BoardProps;
use crate::ui::components::controls::{button, group, link, note};
use crate::ui::texts::{CommonTexts, RefusalTexts};
use locale::{Lang, excerpt};
use yew::prelude::*;

/// Draws the page's heading and its task, after the message about a bad address if there is one.
pub fn heading(t: Lang, page: &Page, bad_address: Option<&BadAddress>) -> Html {
    let refusal = bad_address.map(|bad_address| match bad_address {
        BadAddress::UnknownPath(path) => t.unknown_page(&excerpt(path)),
        BadAddress::TooLong => t.address_too_long(&LONGEST_ADDRESS, &MOST_PARAMETERS),
    });
    let about = (page.about)(t);
    html! {
        <div class="page-heading">
            if let Some(refusal) = refusal {
                <p class="refusal" role="alert" data-outcome="refused">{ refusal }</p>
            }
            <h1>{ about.heading }</h1>
            <p class="task">{ about.task }</p>
        </div>
    }
}

/// Draws the links to the page's examples.
pub fn examples(t: Lang, page: &Page) -> Html {
    let examples = (page.about)(t).examples;
    let links = examples.iter().map(|(label, query)| link(label, format!("#{}?{query}", page.path)));
    group("links examples", [note(t.examples())].into_iter().chain(links).collect())
}

/// Draws the board that shows what the page is for.
pub fn sample(t: Lang, page: &Page, open: &Callback<Address>) -> Html {
    let board = BoardProps { is_illustration: true, ..(page.sample)(t, open) };
    html!(<div class="sample">{ board.view() }</div>)
}

/// Draws what stands in place of the sample while the page's chunk is loading, or after that has failed.
pub fn loading(t: Lang, loading: Loading, load_again: Callback<()>) -> Html {
    let failure = || {
        let message =
            html!(<p class="refusal" role="alert" data-outcome="failed">{ t.page_not_loaded() }</p>);
        group("stack", vec![message, group("row", vec![button(t.try_again(), Some(load_again))])])
    };
    group("sample", vec![if loading.has_failed { failure() } else { note(t.loading()) }])
}

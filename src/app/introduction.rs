//! What a page says and shows of itself, round its form.

use crate::pages::descriptor::Page;
use crate::request::Address;
use crate::ui::parts::board::BoardProps;
use crate::ui::parts::controls::{group, link, note};
use crate::ui::texts::{Lang, excerpt};
use yew::prelude::*;

pub fn heading(t: Lang, page: &Page, unknown_path: Option<&str>) -> Html {
    let about = (page.about)(t);
    html! {
        <div class="page-heading">
            if let Some(path) = unknown_path {
                <p class="refusal" role="alert" data-outcome="refused">{ t.unknown_page(&excerpt(path)) }</p>
            }
            <h1>{ about.heading }</h1>
            <p class="task">{ about.task }</p>
        </div>
    }
}

pub fn examples(t: Lang, page: &Page) -> Html {
    let examples = (page.about)(t).examples;
    let links = examples.iter().map(|(label, query)| link(label, format!("#{}?{query}", page.path)));
    group("links examples", [note(t.examples())].into_iter().chain(links).collect())
}

pub fn sample(t: Lang, page: &Page, open: &Callback<Address>) -> Html {
    let board = BoardProps { is_illustration: true, ..(page.sample)(t, open) };
    html!(<div class="sample">{ board.view() }</div>)
}

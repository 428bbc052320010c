//! The ways from one page to another: header, tabs and onward links.

use super::pages;
use super::parts::board::Piece;
use super::parts::controls::{group, link, note};
use super::texts::Lang;
use crate::request::{Address, Page, onward};
use yew::prelude::*;

pub fn header(t: Lang, page: Page, on_language: Callback<Lang>) -> Html {
    let puzzle = |first: Page, piece: Piece, name: &'static str| {
        let current = (first.is_about_queens() == page.is_about_queens()).then_some("true");
        html!(<a href={Address::new(first).to_string()} aria-current={current}><i class={piece.class()} />{ name }</a>)
    };
    let language = |lang: Lang, name: &'static str| {
        let pressed = if lang == t { "true" } else { "false" };
        html! {
            <button type="button" lang={lang.tag()} aria-pressed={pressed} onclick={on_language.reform(move |_| lang)}>
                { name }
            </button>
        }
    };
    html! {
        <header class="masthead">
            <span class="brand">{ "Queens & Knights" }</span>
            <nav class="puzzles" aria-label={t.puzzles()}>
                { puzzle(Page::Solutions, Piece::Queen, t.queens()) }
                { puzzle(Page::Tour, Piece::Knight, t.knight()) }
            </nav>
            <div class="languages" role="group" aria-label={t.language()}>
                { language(Lang::De, "Deutsch") }{ language(Lang::En, "English") }
            </div>
        </header>
    }
}

pub fn page_heading(t: Lang, page: Page, unknown_path: Option<&str>) -> Html {
    let tabs = Page::ALL.into_iter().filter(|tab| tab.is_about_queens() == page.is_about_queens()).map(|tab| {
        let current = (tab == page).then_some("page");
        html!(<a href={Address::new(tab).to_string()} aria-current={current}>{ pages::describe(t, tab).tab }</a>)
    });
    let about = pages::describe(t, page);
    html! {
        <div class="page-heading">
            <nav class="tabs" aria-label={t.pages()}>{ for tabs }</nav>
            if let Some(path) = unknown_path {
                <p class="refusal" role="alert" data-outcome="refused">{ t.unknown_page(&super::texts::excerpt(path)) }</p>
            }
            <h1>{ about.heading }</h1>
            <p>{ about.task }</p>
        </div>
    }
}

pub fn onward_links(t: Lang, from: &Address) -> Html {
    let mut links: Vec<Html> = onward(from).map(|to| link(t.invitation(to.page), to.to_string())).collect();
    if links.is_empty() {
        return Html::default();
    }
    links.insert(0, note(t.same_board()));
    group("links onward", links)
}

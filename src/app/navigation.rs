//! Draws the links from one page to another: the header, the links under a panel, and the footer.

use crate::pages::framework::descriptor::Page;
use crate::pages::{self, onward};
use crate::request::Address;
use crate::ui::components::board::Piece;
use crate::ui::components::controls::{group, link, note, outward_link};
use crate::ui::texts::CommonTexts;
use locale::Lang;
use maths::Variant;
use yew::prelude::*;

fn href(page: &Page) -> String {
    Address::new(page.path).to_string()
}

pub fn header(t: Lang, page: &Page, on_language: Callback<Lang>) -> Html {
    let variant = |variant: Variant| {
        let (piece, name) = match variant {
            Variant::Queens => (Piece::Queen, t.queens()),
            Variant::Knight => (Piece::Knight, t.knight()),
        };
        let first_page = pages::of_variant(variant).next().map(href);
        let current = (variant == page.variant).then_some("true");
        html!(<a href={first_page} aria-current={current}><i class={piece.class()} />{ name }</a>)
    };
    let language = |lang: Lang, name: &'static str| {
        let pressed = if lang == t { "true" } else { "false" };
        html! {
            <button type="button" lang={lang.tag()} aria-pressed={pressed} onclick={on_language.reform(move |_| lang)}>
                { name }
            </button>
        }
    };
    let tabs = pages::of_variant(page.variant).map(|tab| {
        let current = (tab.path == page.path).then_some("page");
        html!(<a href={href(tab)} aria-current={current}>{ (tab.about)(t).tab }</a>)
    });
    html! {
        <header class="masthead">
            <span class="brand">{ "Queens & Knights" }</span>
            <nav class="puzzles" aria-label={t.puzzles()}>
                { variant(Variant::Queens) }{ variant(Variant::Knight) }
            </nav>
            <nav class="tabs" aria-label={t.pages()}>{ for tabs }</nav>
            <div class="languages" role="group" aria-label={t.language()}>
                { language(Lang::De, "Deutsch") }{ language(Lang::En, "English") }
            </div>
        </header>
    }
}

pub fn footer(t: Lang) -> Html {
    let chapters = [
        (t.manual(), t.manual_file()),
        (t.for_teachers(), t.for_teachers_file()),
        (t.algorithms(), "algorithms.html"),
        (t.addresses(), "addresses-and-formats.html"),
    ];
    let chapter = |(label, file)| outward_link(label, format!("manual/{file}"));
    html!(<footer class="links">{ for chapters.map(chapter) }</footer>)
}

/// Draws the links to the other pages that take the board of this address.
pub fn onward_links(t: Lang, from: &Address) -> Html {
    let mut links: Vec<Html> =
        onward(from).map(|(page, address)| link((page.about)(t).invitation, address.to_string())).collect();
    if links.is_empty() {
        return Html::default();
    }
    links.insert(0, note(t.same_board()));
    group("links onward", links)
}

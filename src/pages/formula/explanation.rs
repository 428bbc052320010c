//! Explains the formula in words, with the user's own n as the example.

use super::request::address;
use super::texts::FormulaTexts;
use crate::ui::components::controls::{group, heading, paragraph, switch};
use crate::ui::components::panel::PanelContext;
use locale::Lang;
use maths::board::{Size, Square};
use maths::queens::Strips;
use yew::prelude::*;

fn queen_name(t: Lang, n: u64, strips: Strips, column: u64) -> String {
    t.square(Size::square(n), Square::new(column, strips.row(column)))
}

/// Draws the explanation of the strips that are shown. If the solution is shifted, a switch shows the plain strips.
pub fn view(panel: &PanelContext, n: u64, shown: Strips, on_plain: Callback<bool>) -> Html {
    let t = panel.lang;
    if n == 1 {
        return Html::default();
    }
    let queen = |column: u64| queen_name(t, n, shown, column);
    let mut parts = vec![
        heading(t.how_it_works()),
        paragraph("key first-strip", &t.first_strip_rule(&queen(0))),
        paragraph("key second-strip", t.second_strip_rule()),
    ];
    if n % 2 == 1 {
        parts.push(paragraph("key corner", &t.corner_rule(&n, &queen(n - 1))));
    }
    if Strips::for_solution(n).is_shifted {
        parts.push(switch(t.show_plain_strips(), !shown.is_shifted, on_plain));
        parts.push(paragraph("", &t.shifted_strips_rule(&n, &queen_name(t, n, Strips::plain(n), 0))));
    } else {
        let example = |n: u64| panel.link(&format!("n\u{a0}=\u{a0}{n}"), address(n).with("plain", 1));
        parts.push(html!(<p>{ t.plain_strips_work() }{ " " }{ example(8) }{ ", " }{ example(14) }</p>));
    }
    group("stack tight", parts)
}

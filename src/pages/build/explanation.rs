//! The formula in words, on the user's own n.

use super::request::address;
use crate::ui::parts::controls::{group, heading, link, paragraph, switch};
use crate::ui::texts::Lang;
use maths::board::Square;
use maths::queens::Strips;
use yew::prelude::*;

pub fn view(t: Lang, n: u64, shown: Strips, on_plain: Callback<bool>) -> Html {
    if n == 1 {
        return Html::default();
    }
    let queen = |column: u64| Square::new(column, shown.row(column));
    let mut parts = vec![
        heading(t.how_it_works()),
        paragraph("key first-strip", &t.first_strip_rule(&queen(0))),
        paragraph("key second-strip", t.second_strip_rule()),
    ];
    if n % 2 == 1 {
        parts.push(paragraph("key corner", &t.corner_rule(&n, &queen(n - 1))));
    }
    if Strips::for_solution(n).is_shifted {
        let last_of_first_strip = n / 2 - 1;
        parts.push(switch(t.show_plain_strips(), !shown.is_shifted, on_plain));
        parts.push(match shown.clash(last_of_first_strip) {
            Some(other) => {
                paragraph("key clash", &t.plain_strips_clash(&queen(last_of_first_strip), &queen(other)))
            }
            None => paragraph("", &t.shifted_strips_rule(&n)),
        });
    } else {
        let example = |n: u64| link(&format!("n\u{a0}=\u{a0}{n}"), address(n).with("plain", 1).to_string());
        parts.push(html!(<p>{ t.plain_strips_work() }{ " " }{ example(8) }{ ", " }{ example(14) }</p>));
    }
    group("stack tight", parts)
}

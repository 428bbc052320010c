//! Provides the published counts of tours for comparison, and tells the user which counts are in reach.

use super::texts::KnightCountTexts;
use crate::pages::shared::tour_spec::SpecTexts;
use crate::ui::components::chart::table;
use crate::ui::components::controls::{group, note, outward_link, paragraph};
use crate::ui::texts::{CommonTexts, CountTexts};
use locale::{Digits, Lang, Localize};
use maths::board::Size;
use maths::formats::typed;
use maths::knight::{Ending, TourSpec};
use yew::prelude::*;

/// Returns each listed board with its numbers of directed tours and of cycles. A missing number is an empty string.
fn counts() -> impl Iterator<Item = (Size, [&'static str; 2])> {
    include_str!("../../../data/knight-counts.tsv").lines().filter_map(|line| {
        let mut fields = line.split('\t');
        Some((typed::size(fields.next()?, u64::MAX).ok()?, [fields.next()?, fields.next()?]))
    })
}

/// Returns the published count for a spec in decimal digits, if there is one.
pub fn count(spec: &TourSpec) -> Option<&'static str> {
    let sides = |size: Size| (size.long_side(), size.short_side());
    let (_, [directed, cycles]) = counts().find(|&(size, _)| sides(size) == sides(spec.size))?;
    let digits = match spec.ending {
        Ending::Closed if spec.asks_for_cycles() => cycles,
        Ending::Open if spec.anchor().is_none() => directed,
        Ending::Closed | Ending::Open => return None,
    };
    (spec.holes().is_empty() && !digits.is_empty()).then_some(digits)
}

/// Draws what stands under the panels: which counts are in reach, and the table of published counts.
pub fn view(t: Lang) -> Html {
    let row = |(size, [directed, cycles]): (Size, [&str; 2])| {
        vec![size.localize(t), Digits(directed).localize(t), Digits(cycles).localize(t)]
    };
    let head = [t.board(), t.all_tours(), t.closed()];
    let source =
        vec![note(t.tours_published_source()), outward_link("A165134", "https://oeis.org/A165134".into())];
    let parts = vec![
        html!(<h2>{ t.reach_heading() }</h2>),
        paragraph("", t.counts_in_reach()),
        html!(<h2>{ t.published_heading() }</h2>),
        group("links", source),
        table(t.published_heading(), &head, &mut counts().map(row)),
    ];
    group("stack", parts)
}

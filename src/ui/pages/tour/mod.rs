//! A knight's tour, or the reason that there is none.

mod found;
mod impossible;

use super::{About, board_field, start_field};
use crate::request::{Address, Page, TourRequest};
use crate::ui::form::{Field, Kind};
use crate::ui::parts::panel::{Outcome, PanelProps, panel};
use crate::ui::texts::{Lang, Say};
use maths::board::{Size, Square};
use maths::knight::{Ending, NoTour, Tour};
use std::rc::Rc;
use yew::prelude::*;

pub fn about(t: Lang) -> About {
    About {
        tab: t.tour_tab(),
        heading: t.tour_heading(),
        task: t.tour_task(),
        fields: vec![
            board_field(t, "8"),
            start_field(t, "a1"),
            Field { name: "closed", label: t.closed(), kind: Kind::Switch },
        ],
        examples: vec![
            (t.closed_example(&Size::new(10, 3)), "board=10x3&closed=1"),
            (t.board_from(&Size::square(7), &"b1"), "board=7x7&start=b1"),
            (Size::square(1000).say(t), "board=1000x1000"),
        ],
    }
}

pub fn address(size: Size, start: Square, ending: Ending) -> Address {
    let address = Address::new(Page::Tour).with("board", size).with("start", start);
    if ending == Ending::Closed { address.with("closed", 1) } else { address }
}

#[function_component]
pub fn TourPanel(PanelProps { slot, request }: &PanelProps<TourRequest>) -> Html {
    let (t, &TourRequest { size, start, ending, .. }) = (slot.lang, request);
    let result = use_ref(|| Tour::build(size, start, ending).map(Rc::new));
    let summary = match &*result {
        Ok(_) if size.area() == 1 => Outcome::Found.saying(t.one_square_tour()),
        Ok(tour) if tour.is_closed() => Outcome::Found.saying(t.closed_tour_found(&size.area(), &start)),
        Ok(tour) => {
            Outcome::Found.saying(t.tour_found(&size.area(), &start, &tour.square_at(size.area() - 1)))
        }
        Err(NoTour::Impossible(obstacle)) => {
            Outcome::None.saying(format!("{} {}", impossible::verdict(t, request), t.obstacle(*obstacle)))
        }
        Err(NoTour::ConstructionFailed) => Outcome::Failed.saying(t.construction_failed()),
    };
    let title = t.board_from(&size, &start);
    let title = if ending == Ending::Closed { t.closed_example(&title) } else { title };
    let body = || match &*result {
        Ok(tour) => {
            html!(<found::Found slot={slot.clone()} request={*request} tour={found::Shared(tour.clone())} />)
        }
        Err(NoTour::Impossible(_)) => {
            html!(<impossible::Impossible slot={slot.clone()} request={*request} />)
        }
        Err(NoTour::ConstructionFailed) => Html::default(),
    };
    panel(slot, title, Some(summary), Html::default(), &body)
}

//! No tour from here: the board with the starts that do work.

use super::model::NotFound;
use super::request::{TourRequest, address};
use crate::pages::model::View;
use crate::ui::parts::board::{BoardProps, Cell, Piece};
use crate::ui::parts::controls::{group, note};
use crate::ui::parts::panel::{Outcome, PanelContext};
use crate::ui::parts::viewer::{EMPTY_COLOUR, Raster, Viewer, is_large};
use crate::ui::texts::{Lang, Say};
use maths::board::{Size, Square};
use maths::knight::{Ending, NoTour, obstacle};
use std::rc::Rc;
use yew::prelude::*;

impl View for NotFound {
    fn view(self: Rc<Self>, panel: &PanelContext) -> Html {
        let t = panel.lang;
        let title = t.tour_title(&self.request);
        let NoTour::Impossible(obstacle) = self.cause else {
            let summary = Outcome::Failed.saying(t.construction_failed());
            return panel.frame(title, Some(summary), Html::default(), &Html::default);
        };
        let summary = Outcome::None.saying(format!("{} {}", verdict(t, &self.request), t.obstacle(obstacle)));
        panel.frame(title, Some(summary), Html::default(), &|| working_starts(panel, &self))
    }
}

/// Where any start works, a corner does.
fn has_open_tour(size: Size) -> bool {
    obstacle(size, Square::default(), Ending::Open).is_none()
}

fn verdict(t: Lang, request: &TourRequest) -> String {
    match request.ending {
        Ending::Closed => t.no_closed_tour().into(),
        Ending::Open if has_open_tour(request.size) => t.no_tour_from(&request.start),
        Ending::Open => t.no_tour().into(),
    }
}

fn working_starts(panel: &PanelContext, model: &Rc<NotFound>) -> Html {
    let t = panel.lang;
    let TourRequest { size, start, ending, .. } = model.request;
    let chosen = model.chosen.get();
    // A closed tour would pass through every square, so only open ones can be on offer.
    let works = move |square: Square| obstacle(size, square, Ending::Open).is_none();
    let paint = Callback::from(move |mut raster: Raster| {
        raster.fill(&|square| if works(square) { [120, 180, 160] } else { EMPTY_COLOUR });
        raster
    });
    let cell = move |square: Square| Cell {
        piece: (square == start).then_some(Piece::Knight),
        mark: works(square).then(|| ("offered", t.tour_starts_here())),
        ..Cell::default()
    };
    let on_square =
        has_open_tour(size).then(|| panel.opens(move |square| address(size, square, Ending::Open)));
    let advice =
        if ending == Ending::Closed { t.choose_marked_open_start() } else { t.choose_marked_start() };
    let advice = if on_square.is_some() { note(advice) } else { Html::default() };
    let caption = if is_large(size) { t.around(&chosen) } else { size.say(t) };
    let board =
        BoardProps { on_square, entry: Some(start), ..BoardProps::new(t, size, caption.into(), cell.into()) };
    let picture = match is_large(size) {
        true => Viewer {
            board,
            chosen,
            viewport: model.viewport.clone(),
            paint,
            picture: 0,
            on_choose: panel.acts(model, |model, square| model.chosen.set(square)),
        }
        .view(),
        false => board.view(),
    };
    group("stack", vec![advice, picture])
}

//! No tour from here: the board with the starts that do work, or a way to a board that has some.

use super::model::NotFound;
use super::request::{TourRequest, address};
use crate::pages::model::View;
use crate::ui::parts::board::{BoardProps, Cell, Piece};
use crate::ui::parts::controls::{group, note};
use crate::ui::parts::panel::{Body, Outcome, PanelContext, Stage};
use crate::ui::parts::viewer::{EMPTY_COLOUR, Raster, Viewer, is_large};
use crate::ui::texts::{Lang, Say};
use maths::board::Square;
use maths::knight::{Ending, NoTour, has_tour, nearest_board_with_tour, obstacle};
use std::rc::Rc;
use yew::prelude::*;

impl View for NotFound {
    fn view(self: Rc<Self>, panel: &PanelContext) -> Html {
        let t = panel.lang;
        let title = t.tour_title(&self.request);
        let NoTour::Impossible(obstacle) = self.cause else {
            let summary = Outcome::Failed.saying(t.construction_failed());
            return panel.frame(title, Some(summary), Html::default(), &Body::default);
        };
        let reason = t.obstacle(self.request.size, obstacle);
        let summary = Outcome::None.saying(format!("{} {reason}", verdict(t, &self.request)));
        panel.frame(title, Some(summary), Html::default(), &|| Body::Stage(working_starts(panel, &self)))
    }
}

fn verdict(t: Lang, request: &TourRequest) -> String {
    match request.ending {
        Ending::Closed => t.no_closed_tour().into(),
        Ending::Open if has_tour(request.size, Ending::Open) => {
            t.no_tour_from(&t.square(request.size, request.start))
        }
        Ending::Open => t.no_tour().into(),
    }
}

/// Only for a board on which no start gives the tour that was asked for.
fn link_to_nearest_board(
    panel: &PanelContext,
    &TourRequest { size, ending, .. }: &TourRequest,
) -> Option<Html> {
    let nearest = nearest_board_with_tour(size, ending).filter(|&nearest| nearest != size)?;
    let label = match ending {
        Ending::Open => panel.lang.nearest_with_tour(&nearest),
        Ending::Closed => panel.lang.nearest_with_closed_tour(&nearest),
    };
    Some(group("links", vec![panel.link(&label, address(nearest, Square::default(), ending))]))
}

fn working_starts(panel: &PanelContext, model: &Rc<NotFound>) -> Stage {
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
        has_tour(size, Ending::Open).then(|| panel.opens(move |square| address(size, square, Ending::Open)));
    let advice =
        if ending == Ending::Closed { t.choose_marked_open_start() } else { t.choose_marked_start() };
    let advice = if on_square.is_some() { note(advice) } else { Html::default() };
    let caption = if is_large(size) { t.around(&t.square(size, chosen)) } else { size.say(t) };
    let on_drop = on_square.as_ref().map(|on_square| on_square.reform(|(_, to)| to));
    let board = BoardProps {
        on_square,
        on_drop,
        entry: Some(start),
        ..BoardProps::new(t, size, caption.into(), cell.into())
    };
    let picture = match is_large(size) {
        true => Viewer {
            board,
            chosen,
            viewport: model.viewport.clone(),
            paint,
            picture: 0,
            legend: None,
            on_choose: panel.acts(model, |model, square| model.chosen.set(square)),
        }
        .view(),
        false => board.into(),
    };
    let controls = vec![link_to_nearest_board(panel, &model.request).unwrap_or_default(), advice];
    Stage { picture, controls, ..Stage::default() }
}

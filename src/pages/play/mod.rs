//! Defines the Play pages: a game with either piece, and under it the box that checks an answer.

mod game;
mod game_board;
mod model;
mod numbering;
mod playing;
mod remark;
mod request;
mod texts;

use crate::pages::shared::addresses::{game_address, game_path};
use crate::pages::shared::tour_spec::SpecTexts;
use crate::pages::shared::{check, givens, tour_spec};
use texts::PlayTexts;

use crate::pages::framework::descriptor::{About, Below, Carried, Field, Layout, Page, Request};
use crate::pages::framework::lazy::lazy_chunk;
use crate::pages::framework::model::View;
use crate::request::Address;
use crate::run::Runtime;
use crate::ui::components::board::{BoardProps, Cell};
use locale::{Lang, Localize};
use maths::Variant;
use maths::board::{CHESSBOARD_SIDE, Position, Size};
use request::GameRequest;
use std::rc::Rc;
use yew::{Callback, Html};

lazy_chunk! {
    name: play;

    fn open(runtime: &Runtime, request: GameRequest) -> Rc<dyn View> {
        Rc::new(model::Game::new(runtime, request))
    }

    fn check_form(variant: Variant, below: Below) -> Html {
        check::form(variant, below, |checked| Box::new(GameRequest::from(checked)))
    }
}

pub static QUEENS_PAGE: Page = Page {
    path: game_path(Variant::Queens),
    variant: Variant::Queens,
    chunk: Some(&CHUNK),
    about: about_queens,
    sample: |t, open| invitation(t, Variant::Queens, t.place_first_queen(), open),
    fields: &[Field::n("8")],
    kept: &[request::HELP],
    carried: givens::CARRIED,
    redirect: None,
    request: |parameters| Ok(Box::new(GameRequest::read(Variant::Queens, parameters)?)),
    layout: Layout::Game,
    below: Some(|below| check_form(Variant::Queens, below)),
};

pub static KNIGHT_PAGE: Page = Page {
    path: game_path(Variant::Knight),
    variant: Variant::Knight,
    chunk: Some(&CHUNK),
    about: about_knight,
    sample: |t, open| invitation(t, Variant::Knight, t.choose_knights_start(), open),
    fields: &[Field::board("8")],
    kept: &[request::HELP],
    carried: &[Carried { from: "start", to: "moves" }, tour_spec::CARRIED_HOLES],
    redirect: None,
    request: |parameters| Ok(Box::new(GameRequest::read(Variant::Knight, parameters)?)),
    layout: Layout::Game,
    below: Some(|below| check_form(Variant::Knight, below)),
};

fn about_queens(t: Lang) -> About {
    About {
        tab: t.play_tab(),
        heading: t.queens_play_heading(),
        task: t.queens_play_task(),
        invitation: t.try_it(),
        examples: vec![(t.n_queens(6), "n=6"), (t.nauck().into(), "n=8&queens=b4,d5")],
    }
}

fn about_knight(t: Lang) -> About {
    About {
        tab: t.play_tab(),
        heading: t.knight_play_heading(),
        task: t.knight_play_task(),
        invitation: t.try_it(),
        examples: vec![
            (Size::square(5).localize(t), "board=5x5"),
            (t.dead_end_example().into(), "board=4x4&moves=b3,a1,c2,d4"),
            (t.small_cross().into(), tour_spec::SMALL_CROSS),
        ],
    }
}

/// Returns an empty chessboard, on which the first move starts a game.
fn invitation(t: Lang, variant: Variant, caption: &str, open: &Callback<Address>) -> BoardProps {
    let size = Size::square(CHESSBOARD_SIDE);
    BoardProps {
        on_square: Some(open.reform(move |square| game_address(variant, &Position::new(size, vec![square])))),
        ..BoardProps::new(t, size, caption.into(), Callback::from(|_| Cell::default()))
    }
}

impl Request for GameRequest {
    fn open(self: Box<Self>, runtime: &Runtime) -> Rc<dyn View> {
        open(runtime, *self)
    }
}

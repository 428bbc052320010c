//! Defines the Play pages: a game with either piece, and under it the box that loads a position.

mod game;
mod game_board;
mod model;
mod numbering;
mod playing;
mod remark;
mod request;
mod texts;

use crate::pages::shared::addresses::{game_address, game_path};
use crate::pages::shared::check::Purpose;
use crate::pages::shared::tour_spec::SpecTexts;
use crate::pages::shared::{check, givens, tour_spec};
use texts::PlayTexts;

use crate::pages::framework::descriptor::{About, Below, Carried, Door, Field, Layout, Page, Request};
use crate::pages::framework::lazy::lazy_chunk;
use crate::pages::framework::model::View;
use crate::run::Runtime;
use locale::{Lang, Localize};
use maths::Variant;
use maths::board::{CHESSBOARD_SIDE, Position, Size, Square};
use request::GameRequest;
use requests::{Address, MOVES};
use std::rc::Rc;
use yew::Html;

lazy_chunk! {
    name: play;

    fn open(runtime: &Runtime, request: GameRequest) -> Rc<dyn View> {
        Rc::new(model::Game::new(runtime, request))
    }

    fn check_form(variant: Variant, below: Below) -> Html {
        check::form(game_path(variant), variant, below, Purpose::Game(|checked| Box::new(GameRequest::from(checked))))
    }
}

pub static QUEENS_PAGE: Page = Page {
    path: game_path(Variant::Queens),
    variant: Variant::Queens,
    door: Door::Play,
    chunk: Some(&CHUNK),
    about: about_queens,
    on_first_tap: Some(|square| first_move(Variant::Queens, square)),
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
    door: Door::Play,
    chunk: Some(&CHUNK),
    about: about_knight,
    on_first_tap: Some(|square| first_move(Variant::Knight, square)),
    fields: &[Field::board("8")],
    kept: &[request::HELP],
    carried: &[Carried { from: "start", to: MOVES }, tour_spec::CARRIED_HOLES],
    redirect: None,
    request: |parameters| Ok(Box::new(GameRequest::read(Variant::Knight, parameters)?)),
    layout: Layout::Game,
    below: Some(|below| check_form(Variant::Knight, below)),
};

fn about_queens(t: Lang) -> About {
    About {
        tab: t.play_tab(),
        heading: t.queens_play_heading(),
        task: t.play_task(),
        invitation: t.try_it(),
        examples: vec![(t.n_queens(6), "n=6"), (t.nauck().into(), "n=8&queens=b4,d5")],
    }
}

fn about_knight(t: Lang) -> About {
    About {
        tab: t.play_tab(),
        heading: t.knight_play_heading(),
        task: t.play_task(),
        invitation: t.try_it(),
        examples: vec![
            (Size::square(5).localize(t), "board=5x5"),
            (t.dead_end_example().into(), "board=4x4&moves=b3,a1,c2,d4"),
            (t.small_cross().into(), tour_spec::SMALL_CROSS),
        ],
    }
}

/// Returns the address of a game on the chessboard that begins on this square.
fn first_move(variant: Variant, square: Square) -> Address {
    game_address(variant, &Position::new(Size::square(CHESSBOARD_SIDE), vec![square]))
}

impl Request for GameRequest {
    fn open(self: Box<Self>, runtime: &Runtime) -> Rc<dyn View> {
        open(runtime, *self)
    }
}

//! All that the app knows of a page. No field has a default, so a page that lacks one does not compile.

use super::lazy::Chunk;
use super::model::View;
use crate::request::{Address, Parameters, Refusal};
use crate::run::Runtime;
use crate::ui::components::board::BoardProps;
use crate::ui::texts::CommonTexts;
use locale::Lang;
use maths::Variant;
use std::rc::Rc;
use yew::{Callback, Html};

pub struct Page {
    pub path: &'static str,
    pub variant: Variant,
    /// The code that is loaded later. Only the main job has none.
    pub chunk: Option<&'static Chunk>,
    pub about: fn(Lang) -> About,
    /// The board that shows what the page is for, until it has a result. The callback runs an address.
    pub sample: fn(Lang, &Callback<Address>) -> BoardProps,
    /// The first is the size, without which nothing runs; or a choice, which has a default.
    pub fields: &'static [Field],
    /// Parameters without a field that go on from one result to the next that the form starts.
    pub kept: &'static [&'static str],
    /// Besides the size, what a link from another page brings along.
    pub carried: &'static [Carried],
    /// Returns the address of another page, for a request that is better served there.
    pub redirect: Option<fn(&Address) -> Option<Address>>,
    /// Checks an address. The request then opens the panel, with its model and its view.
    pub request: fn(&mut Parameters) -> Result<Box<dyn Request>, Refusal>,
    pub layout: Layout,
    /// What stands under the panels.
    pub below: Option<fn(Below) -> Html>,
}

/// The words that introduce a page.
pub struct About {
    pub tab: &'static str,
    pub heading: &'static str,
    pub task: &'static str,
    /// For a link that leads here from another page's result.
    pub invitation: &'static str,
    /// A label and a query.
    pub examples: Vec<(String, &'static str)>,
}

pub type Label = fn(Lang) -> &'static str;

pub struct Field {
    /// The address's parameter.
    pub name: &'static str,
    pub label: Label,
    pub kind: FieldKind,
}

pub enum FieldKind {
    Text { initial: &'static str, content: FieldContent },
    Switch,
    Choice { values: &'static [&'static str], labels: &'static [Label], default_index: usize },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FieldContent {
    /// A phone shows its keypad, which has no `x` and no `^`.
    Digits,
    Size,
    /// Of a puzzle. Empty, it stands for today's.
    Seed,
    /// On the board that the first field gives.
    Square,
    /// They are drawn on the board, so the field is there only for an address that has some.
    Squares,
}

impl Field {
    pub const START: Self = Self::text("start", Lang::start_square, "a1", FieldContent::Square);

    pub const fn text(
        name: &'static str,
        label: Label,
        initial: &'static str,
        content: FieldContent,
    ) -> Self {
        Self { name, label, kind: FieldKind::Text { initial, content } }
    }

    pub const fn n(initial: &'static str) -> Self {
        Self::text("n", Lang::board_size, initial, FieldContent::Digits)
    }

    pub const fn board(initial: &'static str) -> Self {
        Self::text("board", Lang::board, initial, FieldContent::Size)
    }
}

/// A parameter of another page, and its name on this one.
pub struct Carried {
    pub from: &'static str,
    pub to: &'static str,
}

impl Carried {
    pub const fn as_it_is(name: &'static str) -> Self {
        Self { from: name, to: name }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// Earlier panels stay, folded.
    Panels,
    /// One panel at a time.
    Game,
}

pub struct Below<'a> {
    pub lang: Lang,
    pub runtime: &'a Runtime,
    /// Of the current panel.
    pub current: Option<&'a Address>,
    /// Shows a result that no form has asked for.
    pub on_result: &'a Callback<Checked>,
    /// Tells that such a result has failed to come.
    pub on_refusal: &'a Callback<()>,
}

pub trait Request {
    /// Decides what the address leaves to the day or the device, and writes that into it.
    fn settle(&mut self, _runtime: &Runtime, _address: &mut Address) {}
    /// Makes the panel's model. Its work has not started yet.
    fn open(self: Box<Self>, runtime: &Runtime) -> Rc<dyn View>;
}

pub struct Checked {
    /// The address in its plainest form.
    pub address: Address,
    pub request: Box<dyn Request>,
}

impl Page {
    /// Returns its chunk if that is not loaded yet. Until then the page has only its words and its form.
    pub fn missing_chunk(&self) -> Option<&'static Chunk> {
        self.chunk.filter(|chunk| !(chunk.is_loaded)())
    }

    pub fn size_parameter(&self) -> &'static str {
        self.fields[0].name
    }

    pub fn has_size(&self, address: &Address) -> bool {
        matches!(self.fields[0].kind, FieldKind::Choice { .. })
            || address.get(self.size_parameter()).is_some()
    }

    pub fn redirect(&self, address: &Address) -> Option<Address> {
        self.redirect?(address)
    }

    pub fn check(&self, address: &Address) -> Result<Checked, Refusal> {
        let mut parameters = Parameters::new(address);
        let request = (self.request)(&mut parameters)?;
        Ok(Checked { address: parameters.into_plain_address(), request })
    }

    /// `None` if this page cannot take that board.
    pub fn address_for_board_of(&self, other: &Address) -> Option<Address> {
        let size = self.size_parameter();
        let mut address = Address::new(self.path).with(size, other.get(size)?);
        for Carried { from, to } in self.carried {
            address.set(to, other.get(from).map(str::to_owned));
        }
        Some(self.check(&address).ok()?.address)
    }
}

//! Decides what the app shows: the address, the form, the panels and the downloads. It knows no browser, and changes
//! only through the methods of [`State`].

mod form;
mod history;
mod left_pages;
mod loading;
mod panel_events;
mod panels;
#[cfg(test)]
mod tests;

pub use form::FormState;
pub use loading::Loading;
pub use panels::{Panel, Visibility};

use crate::pages::framework::descriptor::{Checked, Layout, Page};
use crate::pages::framework::lazy::Chunk;
use crate::pages::framework::model::Origin;
use crate::pages::{self, PAGES};
use crate::platform::history::{Entry, History};
use crate::run::download::Download;
use crate::run::{Run, Runtime};
use history::HistoryKeeper;
use left_pages::LeftPage;
use locale::Lang;
use panels::Panels;
use requests::{Address, Refusal};
use std::rc::Rc;

const LANGUAGE_KEY: &str = "language.v1";

pub type PanelId = u64;

/// Holds what the state needs from outside.
pub struct Environment {
    pub runtime: Runtime,
    pub history: Rc<dyn History>,
    /// Takes note that a panel's work has made progress. [`State::on_panel_change`] is to be called soon after.
    pub report_change: Rc<dyn Fn(PanelId)>,
    /// Begins to load a chunk. [`State::on_chunk_attempted`] is to be called at the end.
    pub load_chunk: Rc<dyn Fn(&'static Chunk)>,
    /// The number after which the panels' ids begin. History entries outlast a reload, so each load must use other ids.
    pub first_panel_id: PanelId,
    /// The browser's language tags, the most wanted first.
    pub languages: Vec<String>,
}

/// Says why an address is refused as a whole.
#[derive(Clone, Debug, PartialEq)]
pub enum BadAddress {
    UnknownPath(String),
    TooLong,
}

/// Holds all that the app shows.
pub struct State {
    runtime: Runtime,
    report_change: Rc<dyn Fn(PanelId)>,
    load_chunk: Rc<dyn Fn(&'static Chunk)>,
    loading: Option<Loading>,
    history: HistoryKeeper,
    lang: Lang,
    is_lang_in_address: bool,
    wants_board_view: bool,
    /// The address while no panel is current: a page, perhaps with parameters that wait or were refused.
    idle_address: Address,
    bad_address: Option<BadAddress>,
    form: FormState,
    /// The panels of the present page.
    panels: Panels,
    /// The other pages that have been shown, the latest last.
    left_pages: Vec<LeftPage>,
    next_panel_id: PanelId,
    has_user_started_panel: bool,
    /// The downloads, each with the panel that it came from. They go on when that is folded, left or closed.
    downloads: Vec<(PanelId, Rc<Run<Download>>)>,
}

/// These methods tell what there is to show.
impl State {
    pub fn lang(&self) -> Lang {
        self.lang
    }

    /// Returns the address of what is shown, without `lang` and `view`.
    pub fn address(&self) -> &Address {
        self.current().map_or(&self.idle_address, |panel| &panel.address)
    }

    /// Returns an address as it is passed on, with `lang` if a language was chosen.
    pub fn with_language(&self, address: &Address) -> Address {
        let mut address = address.clone();
        address.set("lang", self.is_lang_in_address.then(|| self.lang.tag().into()));
        address
    }

    /// Tells whether the current panel is shown alone. Without a result, the form or a refusal is shown as usual.
    pub fn is_board_view(&self) -> bool {
        self.wants_board_view && self.current().is_some()
    }

    pub fn page(&self) -> &'static Page {
        pages::page_of(self.address())
    }

    pub fn bad_address(&self) -> Option<&BadAddress> {
        self.bad_address.as_ref()
    }

    pub fn form(&self) -> &FormState {
        &self.form
    }

    /// Returns the present page's panels that are open or folded, the newest first.
    pub fn panels(&self) -> impl Iterator<Item = &Panel> {
        self.panels.shown()
    }

    pub fn current(&self) -> Option<&Panel> {
        self.panels.current()
    }

    pub fn current_id(&self) -> Option<PanelId> {
        self.panels.current_id
    }

    /// Returns the downloads of a panel that is shown or, for `None`, those whose panels are hidden or closed.
    pub fn downloads_of(&self, panel: Option<PanelId>) -> Vec<Rc<Run<Download>>> {
        let if_shown = |id: PanelId| self.panels().any(|panel| panel.id == id).then_some(id);
        self.downloads
            .iter()
            .filter(|(owner, _)| if_shown(*owner) == panel)
            .map(|(_, run)| run.clone())
            .collect()
    }

    pub fn runtime(&self) -> &Runtime {
        &self.runtime
    }
}

/// These methods handle what can happen.
impl State {
    pub fn new(environment: Environment, first_entry: &Entry) -> Self {
        let Environment { runtime, history, report_change, load_chunk, first_panel_id, languages } =
            environment;
        let chosen = runtime.storage.get(LANGUAGE_KEY).ok().flatten();
        let home = Address::new(PAGES[0].path);
        let mut state = Self {
            runtime,
            report_change,
            load_chunk,
            loading: None,
            history: HistoryKeeper::new(history),
            lang: chosen.iter().chain(&languages).find_map(|tag| Lang::from_tag(tag)).unwrap_or(Lang::En),
            is_lang_in_address: false,
            wants_board_view: false,
            form: FormState::new(home.clone(), 0),
            idle_address: home,
            bad_address: None,
            panels: Panels::default(),
            left_pages: Vec::new(),
            next_panel_id: first_panel_id,
            has_user_started_panel: false,
            downloads: Vec::new(),
        };
        state.take_language_from(&first_entry.hash);
        state.visit(first_entry);
        state
    }

    /// Shows the entry that the browser has moved to, by a link, by Back or by Forward.
    pub fn visit(&mut self, entry: &Entry) {
        let arrival = self.history.arrive(entry);
        self.loading = None;
        // On a return, the entry's language may be older than the user's choice.
        if !arrival.is_return {
            self.take_language_from(&entry.hash);
        }
        let (path, query) = Address::split(&entry.hash);
        let page = pages::find(path);
        let mut address = page.map_or(Address::new(PAGES[0].path), |page| {
            Address::with_query(page.path, query.unwrap_or_default())
        });
        self.wants_board_view = address.is_board_view();
        address.set("lang", None);
        address.set_board_view(false);

        self.bad_address = match (page, query) {
            (_, None) => Some(BadAddress::TooLong),
            (None, _) => Some(BadAddress::UnknownPath(format!("#{path}"))),
            (Some(_), Some(_)) => None,
        };
        if address.is_bare() && !arrival.is_return {
            // The site's own bare address stays the empty form.
            let names_a_page = self.bad_address.is_none() && !path.trim_matches('/').is_empty();
            self.visit_page(address, names_a_page);
        } else if !arrival.panel.is_some_and(|id| self.return_to(id, &address)) {
            self.run(address, Origin::Link, arrival.panel);
        }
        let stays_as_typed = self.bad_address.is_some() || entry.hash.is_empty() && self.current().is_none();
        let hash = if stays_as_typed { entry.hash.clone() } else { self.hash() };
        self.history.replace(hash, self.panels.current_id);
        if let Some(direction) = arrival.skip {
            self.history.go(direction);
        }
    }

    /// Runs an address that the user has made on a board.
    pub fn open(&mut self, address: Address) {
        self.run(address, Origin::User, None);
        self.push_entry();
    }

    /// Shows a result that no form has asked for. One that arrives just after its page was left is dropped, as it
    /// must not land among another page's panels.
    pub fn present(&mut self, checked: Checked) {
        if pages::page_of(&checked.address) != self.page() {
            return;
        }
        self.fill_form(checked.address.clone());
        self.open_panel(checked, Origin::User, None);
        self.push_entry();
    }

    /// Marks the current panel as outdated. The text for a new result was refused, and the verdict on the one before
    /// must not pass for a verdict on that text.
    pub fn outdate_current_panel(&mut self) {
        if let Some(panel) = self.panels.current_id.and_then(|id| self.panels.get_mut(id)) {
            panel.model.set_outdated(true);
            panel.refresh();
        }
    }

    /// Returns true once for each panel that the user has started, so that the focus can go to it.
    pub fn take_user_start(&mut self) -> bool {
        std::mem::take(&mut self.has_user_started_panel)
    }

    pub fn choose_language(&mut self, lang: Lang) {
        self.lang = lang;
        self.is_lang_in_address = true;
        // Without storage the address still carries the choice.
        let _ = self.runtime.storage.set(LANGUAGE_KEY, lang.tag());
        self.history.replace(self.hash(), self.panels.current_id);
    }

    /// Checks an address, and fills in what it leaves to the day or the device.
    fn check(&self, address: &Address) -> Result<Checked, Refusal> {
        let mut checked = pages::page_of(address).check(address)?;
        checked.request.settle(&self.runtime, &mut checked.address);
        Ok(checked)
    }

    /// Returns the text for the address bar, with `lang` and `view`.
    fn hash(&self) -> String {
        let mut address = self.with_language(self.address());
        address.set_board_view(self.wants_board_view);
        address.to_string()
    }

    fn push_entry(&mut self) {
        self.history.push(self.hash(), self.panels.current_id);
    }

    fn take_language_from(&mut self, hash: &str) {
        let parameters = Address::with_query(PAGES[0].path, Address::split(hash).1.unwrap_or_default());
        if let Some(lang) = parameters.get("lang").and_then(Lang::from_tag) {
            self.lang = lang;
            self.is_lang_in_address = true;
        }
    }

    /// Goes to a page's bare address. The page comes back as it was left. If it has no panel, it may take over the
    /// board that the user was looking at, though not as a task: nobody has set that.
    fn visit_page(&mut self, bare: Address, takes_board_along: bool) {
        let shown =
            self.current().filter(|_| takes_board_along && pages::page_of(&bare).layout != Layout::Inbox);
        let same_board = shown.and_then(|panel| pages::page_of(&bare).address_for_board_of(&panel.address));
        self.turn_to_page_of(&bare);
        if self.panels().next().is_none() {
            return self.run(same_board.unwrap_or(bare), Origin::Link, None);
        }
        self.idle_address = bare;
        self.fill_form(self.address().clone());
    }

    /// Fills the form from an address, and opens a panel for it if it has a size.
    fn run(&mut self, address: Address, origin: Origin, id: Option<PanelId>) {
        let address = pages::page_of(&address).redirect(&address).unwrap_or(address);
        self.turn_to_page_of(&address);
        let page = self.page();
        let missing_chunk = page.missing_chunk();
        let refusal = match (page.has_size(&address) && missing_chunk.is_none()).then(|| self.check(&address))
        {
            Some(Ok(checked)) => {
                self.fill_form(checked.address.clone());
                return self.open_panel(checked, origin, id);
            }
            Some(Err(refusal)) => Some(refusal),
            None => None,
        };
        self.panels.retire(if refusal.is_some() { Visibility::Folded } else { Visibility::Hidden });
        self.fill_form(address.clone());
        self.form.refusal = refusal;
        self.idle_address = address;
        if let Some(chunk) = missing_chunk {
            self.wait_for(chunk, origin, id);
        }
    }

    /// Opens and starts a panel, which becomes the current one. A panel that is made again for a history entry keeps
    /// its `id`, so that its other entries find it.
    fn open_panel(&mut self, Checked { address, request }: Checked, origin: Origin, id: Option<PanelId>) {
        self.next_panel_id += 1;
        let id = id.unwrap_or(self.next_panel_id);
        self.make_way();
        let model = request.open(&self.runtime_of(id));
        model.start(origin);
        self.has_user_started_panel = origin == Origin::User;
        self.panels.put_first(Panel { id, address, model, visibility: Visibility::Open, revision: 0 });
    }

    /// Stops the page's panels, and folds or hides them, before another one comes first.
    fn make_way(&mut self) {
        let page = self.page();
        self.idle_address = Address::new(page.path);
        self.panels.retire(match page.layout {
            Layout::Panels | Layout::Inbox | Layout::Essay => Visibility::Folded,
            Layout::Game => Visibility::Hidden,
        });
    }

    /// Brings a history entry's panel back as the user left it. Tells whether it was still there.
    fn return_to(&mut self, id: PanelId, address: &Address) -> bool {
        self.turn_to_page_of(address);
        let was_current = self.panels.current_id == Some(id);
        let Some(mut panel) = self.take_panel(id) else { return false };
        if !was_current {
            self.make_way();
            self.fill_form(panel.address.clone());
            panel.model.set_outdated(false);
            panel.model.start(Origin::Link);
        }
        panel.set_visibility(Visibility::Open);
        panel.model.restore_dialog(address);
        panel.refresh();
        self.panels.put_first(panel);
        true
    }

    /// Removes a panel and returns it. If it was the current one, the app stays on the same page.
    fn take_panel(&mut self, id: PanelId) -> Option<Panel> {
        if self.panels.current_id == Some(id) {
            self.idle_address = Address::new(self.page().path);
        }
        self.panels.take(id)
    }

    /// Returns a runtime whose work reports its changes as those of this panel.
    fn runtime_of(&self, id: PanelId) -> Runtime {
        let report_change = self.report_change.clone();
        self.runtime.reporting_to(Rc::new(move || report_change(id)))
    }
}

//! Keeps the address, the form and the result panels in step.

use super::form::{Form, Preset};
use super::parts::panel::{Slot, SlotEvent};
use super::startup::EarlyInput;
use super::texts::Lang;
use super::{frame, pages};
use crate::platform::{document, history, storage, window};
use crate::request::{Address, Page, Refusal, Request};
use gloo_events::EventListener;
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

const MAX_PANELS: usize = 10;
const LANGUAGE_KEY: &str = "language.v1";

struct Panel {
    id: u32,
    request: Request,
    is_folded: bool,
    is_from_link: bool,
}

pub struct App {
    lang: Lang,
    is_lang_in_address: bool,
    /// What is on screen, without `lang`.
    address: Address,
    preset: Rc<Preset>,
    refusal: Option<Refusal>,
    unknown_path: Option<String>,
    /// The newest first.
    panels: Vec<Panel>,
    /// The panel that may run, and that the address describes.
    current: Option<u32>,
    next_id: u32,
    on_slot: Callback<(u32, SlotEvent)>,
    _on_hash_change: EventListener,
}

pub enum Message {
    Visit,
    Submit(Vec<(&'static str, String)>),
    Present(Address, Request),
    Speak(Lang),
    Slot(u32, SlotEvent),
}

impl App {
    /// Shows what the browser's address says.
    fn visit(&mut self, early: Option<&EarlyInput>) {
        history::cancel_deferred();
        let (mut address, unknown_path) = Address::parse(&history::current());
        if let Some(lang) = address.get("lang").and_then(Lang::from_tag) {
            (self.lang, self.is_lang_in_address) = (lang, true);
        }
        address.set("lang", None);
        self.unknown_path = unknown_path;
        let typed = early.and_then(|early| early.typed.clone());
        self.show(address, true, typed);
        if self.refusal.is_none() && self.unknown_path.is_none() && !history::current().is_empty() {
            history::replace(self.hash());
        }
    }

    /// Fills the form from an address, and runs it if it has a size.
    fn show(&mut self, address: Address, is_from_link: bool, typed: Option<String>) {
        let is_other_page = address.page != self.address.page;
        self.address = address.clone();
        if is_other_page || !address.has_size() {
            self.panels.clear();
        }
        self.retire_current();
        self.refusal = address.has_size().then(|| self.open(address, is_from_link).err()).flatten();
        self.preset = Rc::new(Preset { address: self.address.clone(), typed });
    }

    fn retire_current(&mut self) {
        self.current = None;
        self.panels.iter_mut().for_each(|panel| panel.is_folded = true);
    }

    fn open(&mut self, mut address: Address, is_from_link: bool) -> Result<(), Refusal> {
        let request = Request::read(&mut address)?;
        if address.page != self.address.page {
            self.panels.clear();
            self.preset = Rc::new(Preset { address: address.clone(), typed: None });
        }
        self.add_panel(address, request, is_from_link);
        Ok(())
    }

    fn add_panel(&mut self, address: Address, request: Request, is_from_link: bool) {
        self.retire_current();
        self.panels.truncate(if address.page.game().is_some() { 0 } else { MAX_PANELS - 1 });
        self.panels.insert(0, Panel { id: self.next_id, request, is_folded: false, is_from_link });
        (self.address, self.current) = (address, Some(self.next_id));
        self.next_id += 1;
    }

    fn submit(&mut self, fields: Vec<(&'static str, String)>) {
        // Parameters without a field wait for the first run only, and not after they were refused.
        let keeps_others = !self.address.has_size()
            && self
                .refusal
                .as_ref()
                .is_none_or(|refusal| fields.iter().any(|(name, _)| *name == refusal.parameter));
        let mut address = if keeps_others { self.address.clone() } else { Address::new(self.address.page) };
        fields.into_iter().for_each(|(name, value)| address.set(name, Some(value)));
        self.unknown_path = None;
        self.refusal = self.open(address, false).err();
        if self.refusal.is_none() {
            history::push(self.hash());
        }
    }

    fn on_slot_event(&mut self, id: u32, event: SlotEvent) -> bool {
        let is_current = self.current == Some(id);
        match event {
            SlotEvent::Toggle => self
                .panels
                .iter_mut()
                .filter(|panel| panel.id == id)
                .for_each(|panel| panel.is_folded ^= true),
            SlotEvent::Close => {
                self.panels.retain(|panel| panel.id != id);
                if is_current {
                    (self.address, self.current) = (Address::new(self.address.page), None);
                    history::push(self.hash());
                }
            }
            SlotEvent::Remember(name, value) => {
                if is_current && self.address.get(name) != value.as_deref() {
                    self.address.set(name, value);
                    history::replace(self.hash());
                }
                return false;
            }
            SlotEvent::Open(address) => {
                self.show(address, false, None);
                history::push(self.hash());
            }
        }
        true
    }

    fn hash(&self) -> String {
        let mut address = self.address.clone();
        address.set("lang", self.is_lang_in_address.then(|| self.lang.tag().into()));
        address.to_string()
    }

    fn view_panel(&self, panel: &Panel) -> Html {
        let slot = Slot {
            id: panel.id,
            lang: self.lang,
            is_current: self.current == Some(panel.id),
            is_folded: panel.is_folded,
            is_from_link: panel.is_from_link,
            on_event: self.on_slot.clone(),
        };
        let is_open = slot.is_current && !slot.is_folded;
        let onward = if is_open { frame::onward_links(self.lang, &self.address) } else { Html::default() };
        html!(<div key={panel.id}>{ pages::result(slot, &panel.request) }{ onward }</div>)
    }
}

impl Component for App {
    type Message = Message;
    type Properties = EarlyInput;

    fn create(ctx: &Context<Self>) -> Self {
        let chosen = storage::get(LANGUAGE_KEY).ok().flatten();
        let preferred =
            window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect::<Vec<_>>();
        let (link, address) = (ctx.link().clone(), Address::new(Page::Solutions));
        let mut app = Self {
            lang: chosen
                .into_iter()
                .chain(preferred)
                .find_map(|tag| Lang::from_tag(&tag))
                .unwrap_or(Lang::En),
            is_lang_in_address: false,
            preset: Rc::new(Preset { address: address.clone(), typed: None }),
            address,
            refusal: None,
            unknown_path: None,
            panels: Vec::new(),
            current: None,
            next_id: 0,
            on_slot: ctx.link().callback(|(id, event)| Message::Slot(id, event)),
            _on_hash_change: EventListener::new(&window(), "hashchange", move |_| {
                link.send_message(Message::Visit)
            }),
        };
        app.visit(Some(ctx.props()));
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Visit => self.visit(None),
            Message::Submit(fields) => self.submit(fields),
            Message::Present(address, request) => {
                (self.preset, self.refusal) =
                    (Rc::new(Preset { address: address.clone(), typed: None }), None);
                self.add_panel(address, request, false);
                history::push(self.hash());
            }
            Message::Speak(lang) => {
                (self.lang, self.is_lang_in_address) = (lang, true);
                // Without storage the address still carries the choice.
                let _ = storage::set(LANGUAGE_KEY, lang.tag());
                history::replace(self.hash());
            }
            Message::Slot(id, event) => return self.on_slot_event(id, event),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (t, page) = (self.lang, self.address.page);
        // A link to the current address fires no hashchange, and should still run again.
        let onclick = ctx.link().batch_callback(|event: MouseEvent| {
            let target = event.target_unchecked_into::<Element>().get_attribute("href")?;
            (target == history::current() && !event.ctrl_key() && !event.meta_key()).then_some(Message::Visit)
        });
        let current =
            self.panels.first().filter(|panel| self.current == Some(panel.id)).map(|panel| &panel.request);
        let on_result = ctx.link().callback(|(address, request)| Message::Present(address, request));
        html! {
            <>
                { frame::header(t, page, ctx.link().callback(Message::Speak)) }
                <main {onclick}>
                    { frame::page_heading(t, page, self.unknown_path.as_deref()) }
                    <Form lang={t} preset={self.preset.clone()} refusal={self.refusal.clone()}
                        has_result={self.current.is_some()} submits_at_once={ctx.props().is_submitted}
                        on_submit={ctx.link().callback(Message::Submit)} />
                    <div class={classes!("outcomes", page.game().map(|_| "game"))}>
                        <div class="panels">{ for self.panels.iter().map(|panel| self.view_panel(panel)) }</div>
                        <div class="below">{ pages::below(t, page, current, on_result) }</div>
                    </div>
                </main>
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        document().set_title(&format!(
            "{} · Queens & Knights",
            pages::describe(self.lang, self.address.page).heading
        ));
        if let Some(root) = document().document_element() {
            let _ = root.set_attribute("lang", self.lang.tag());
        }
    }
}

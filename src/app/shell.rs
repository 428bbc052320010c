//! Connects the state to the browser: events go in, and the page is drawn from it.

use super::form::Form;
use super::frame;
use super::state::{Environment, Panel, PanelId, State, Visibility};
use crate::pages::descriptor::{Below, Checked, Layout};
use crate::pages::model::View;
use crate::platform::clock::BrowserClock;
use crate::platform::history::{BrowserHistory, Entry, present_hash};
use crate::platform::storage::BrowserStorage;
use crate::platform::workers::BrowserWorkers;
use crate::platform::{document, is_focus_free, window};
use crate::run::Runtime;
use crate::ui::parts::download_list::download_list;
use crate::ui::parts::panel::{PanelContext, PanelEvent};
use crate::ui::texts::Lang;
use gloo_events::EventListener;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

/// What `boot.js` saw before the app had started.
#[derive(PartialEq, Properties)]
pub struct EarlyInput {
    pub typed: Option<String>,
    pub is_submitted: bool,
}

pub enum Message {
    Visit(Entry),
    Submit(Vec<(&'static str, String)>),
    Present(Checked),
    ChooseLanguage(Lang),
    PanelEvent(PanelId, PanelEvent),
    PanelChange(PanelId),
}

pub struct Shell {
    state: State,
    // Made once, since a new callback would redraw its component with every frame of work.
    on_submit: Callback<Vec<(&'static str, String)>>,
    on_result: Callback<Checked>,
    /// The page and language that the document's title is for.
    titled: Option<(&'static str, Lang)>,
    /// Where the keyboard goes, should the next drawing leave it nowhere.
    spare_focus: Option<Element>,
    _on_navigation: EventListener,
}

#[derive(Properties)]
struct PanelProps {
    model: Rc<dyn View>,
    context: PanelContext,
    revision: u64,
}

impl PartialEq for PanelProps {
    fn eq(&self, other: &Self) -> bool {
        let looks = |props: &Self| (props.revision, props.context.lang, props.context.is_current);
        looks(self) == looks(other) && Rc::ptr_eq(&self.model, &other.model)
    }
}

#[function_component]
fn PanelView(props: &PanelProps) -> Html {
    props.model.clone().view(&props.context)
}

impl Shell {
    fn view_panel(&self, ctx: &Context<Self>, panel: &Panel) -> Html {
        let id = panel.id;
        let context = PanelContext {
            lang: self.state.lang(),
            is_current: self.state.current().is_some_and(|current| current.id == id),
            is_folded: panel.visibility != Visibility::Open,
            takes_focus: panel.takes_focus,
            downloads: self.state.downloads_of(Some(id)),
            on_event: ctx.link().callback(move |event| Message::PanelEvent(id, event)),
        };
        let is_in_use = context.is_current && !context.is_folded;
        let onward =
            if is_in_use { frame::onward_links(context.lang, &panel.address) } else { Html::default() };
        html! {
            <div key={id}><PanelView model={panel.model.clone()} {context} revision={panel.revision} />{ onward }</div>
        }
    }
}

/// A link to the present address should run again, and browsers differ in whether they report it.
fn follow_link_to_here(event: MouseEvent) -> Option<Message> {
    let hash = event.target_unchecked_into::<Element>().get_attribute("href")?;
    if hash != present_hash() || event.ctrl_key() || event.meta_key() || event.shift_key() {
        return None;
    }
    event.prevent_default();
    Some(Message::Visit(Entry { hash, state: Vec::new() }))
}

impl Component for Shell {
    type Message = Message;
    type Properties = EarlyInput;

    fn create(ctx: &Context<Self>) -> Self {
        let link = ctx.link();
        let clock = Rc::new(BrowserClock::new());
        let history = BrowserHistory::new(clock.clone());
        let on_change = link.callback(Message::PanelChange);
        let environment = Environment {
            runtime: Runtime::new(clock, Rc::new(BrowserWorkers), Rc::new(BrowserStorage::Local)),
            history: history.clone(),
            report_change: Rc::new(move |id| on_change.emit(id)),
            first_panel_id: js_sys::Date::now() as PanelId,
            languages: window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect(),
        };
        let state = State::new(environment, &history.first_entry());
        let on_visit = link.callback(Message::Visit);
        Self {
            state,
            on_submit: link.callback(Message::Submit),
            on_result: link.callback(Message::Present),
            titled: None,
            spare_focus: None,
            // It fires for links within the page too, and unlike `hashchange` between equal addresses.
            _on_navigation: EventListener::new(&window(), "popstate", move |_| {
                on_visit.emit(history.arrive())
            }),
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            // An element loses the focus when its panel moves up the list.
            Message::Visit(_) => self.spare_focus = document().active_element(),
            Message::PanelEvent(_, PanelEvent::Close) => {
                self.spare_focus = document().query_selector(".request input").ok().flatten();
            }
            _ => {}
        }
        match message {
            Message::Visit(entry) => self.state.visit(&entry),
            Message::Submit(fields) => self.state.submit(fields),
            Message::Present(checked) => self.state.present(checked),
            Message::ChooseLanguage(lang) => self.state.choose_language(lang),
            Message::PanelEvent(id, event) => self.state.on_panel_event(id, event),
            Message::PanelChange(id) => self.state.on_panel_change(id),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let state = &self.state;
        let (t, page) = (state.lang(), state.page());
        let current = state.current().map(|panel| &panel.address);
        let below = page.below.map(|view| {
            view(Below { lang: t, runtime: state.runtime(), current, on_result: &self.on_result })
        });
        let EarlyInput { typed, is_submitted } = ctx.props();
        html! {
            <>
                { frame::header(t, page, ctx.link().callback(Message::ChooseLanguage)) }
                <main onclick={ctx.link().batch_callback(follow_link_to_here)}>
                    { frame::page_heading(t, page, state.unknown_path()) }
                    <Form lang={t} state={state.form().clone()} has_result={current.is_some()}
                        typed_early={typed.clone()} submits_at_once={*is_submitted} on_submit={&self.on_submit} />
                    <div class={classes!("outcomes", (page.layout == Layout::Game).then_some("game"))}>
                        <div class="panels">{ for state.panels().map(|panel| self.view_panel(ctx, panel)) }</div>
                        <div class="below">{ below.unwrap_or_default() }</div>
                    </div>
                    { download_list(t, &state.downloads_of(None)) }
                </main>
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(element) = self.spare_focus.take().filter(|_| is_focus_free()) {
            let _ = element.unchecked_into::<HtmlElement>().focus();
        }
        let (t, page) = (self.state.lang(), self.state.page());
        if self.titled.replace((page.path, t)) == Some((page.path, t)) {
            return;
        }
        document().set_title(&format!("{} · Queens & Knights", (page.about)(t).heading));
        if let Some(root) = document().document_element() {
            let _ = root.set_attribute("lang", t.tag());
        }
    }
}

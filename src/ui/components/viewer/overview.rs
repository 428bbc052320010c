//! Draws the picture of a large board. A drag pans it, the wheel or a pinch zooms, a click chooses a square, and keys
//! do the same.

use super::raster::Raster;
use super::view::{Pair, Projection, Viewport, centre_of, clamped};
use crate::platform::screen;
use crate::ui::components::board::{Window, arrow};
use crate::ui::components::controls::{self, group, icon_button, paragraph};
use crate::ui::texts::ViewerTexts;
use locale::Lang;
use maths::board::Square;
use web_sys::{Element, HtmlCanvasElement};
use yew::prelude::*;

/// The share of the picture that a pointer may travel and still make a click.
const CLICK_SLACK: f64 = 0.015;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lang: Lang,
    pub chosen: Square,
    pub window: Window,
    pub viewport: Viewport,
    pub paint: Callback<Raster, Raster>,
    pub picture: u8,
    pub legend: Option<&'static str>,
    pub on_choose: Callback<Square>,
}

pub struct Overview {
    canvas: NodeRef,
    view: Projection,
    /// The view that the canvas shows, or `None` if it must be painted anew.
    painted: Option<Projection>,
    /// The pointers that are down, each with its id and its point in the picture.
    pointers: Vec<(i32, Pair)>,
    /// The distance that the pointers have moved since the first went down, as a share of the picture.
    travelled: f64,
}

pub enum Message {
    Down(i32, Pair),
    Move(i32, Pair),
    Up(i32, Option<Pair>),
    Wheel(f64, Pair),
    Zoom(f64),
    Arrow((i64, i64)),
}

/// Returns the point of an event as fractions of the picture's width and height, from the bottom left.
fn fraction_of(event: &MouseEvent, canvas: &NodeRef) -> Pair {
    let Some(bounds) = canvas.cast::<Element>().map(|canvas| canvas.get_bounding_client_rect()) else {
        return [0.5; 2];
    };
    let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
    [(x - bounds.left()) / bounds.width(), (bounds.bottom() - y) / bounds.height()]
}

fn distance(a: Pair, b: Pair) -> f64 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

fn on_key(event: KeyboardEvent) -> Option<Message> {
    let message = match event.key().as_str() {
        _ if event.ctrl_key() || event.meta_key() => return None,
        "+" | "=" => Message::Zoom(2.0),
        "-" => Message::Zoom(0.5),
        "0" | "Home" => Message::Zoom(0.0),
        _ => Message::Arrow(arrow(&event)?),
    };
    event.prevent_default();
    Some(message)
}

impl Overview {
    /// Follows a pointer that has moved: one pointer pans, and two zoom.
    fn drag(&mut self, id: i32, to: Pair) -> Option<()> {
        let index = self.pointers.iter().position(|pointer| pointer.0 == id)?;
        let from = std::mem::replace(&mut self.pointers[index].1, to);
        self.travelled += distance(from, to);
        self.view = match self.pointers.iter().find(|pointer| pointer.0 != id) {
            Some(&(_, other)) => {
                self.view.zoomed(distance(other, to).max(0.01) / distance(other, from).max(0.01), other)
            }
            None => self.view.pinning(self.view.place(from), to),
        };
        Some(())
    }

    /// Draws the frame that shows where the table is, in the picture's pixels.
    fn view_marker(&self, Window { columns, rows }: &Window) -> Html {
        let [low, high] = [[columns.start, rows.start], [columns.end, rows.end]]
            .map(|corner| self.view.fraction(corner.map(|line| line as f64)));
        let extent = |axis: usize| ((high[axis] - low[axis]) * self.view.pixels[axis]).max(10.0);
        let edge = |axis: usize, middle: f64| {
            (clamped(middle, -9.0, 9.0) * self.view.pixels[axis] - extent(axis) / 2.0) as i32
        };
        let (x, y) = (edge(0, (low[0] + high[0]) / 2.0), edge(1, 1.0 - (low[1] + high[1]) / 2.0));
        let outline = format!("M{x} {y}h{0}v{1}h-{0}z", extent(0) as i32, extent(1) as i32);
        let view_box = format!("0 0 {} {}", self.view.pixels[0] as u32, self.view.pixels[1] as u32);
        html!(<svg viewBox={view_box} aria-hidden="true"><path d={outline.clone()} /><path d={outline} /></svg>)
    }
}

impl Component for Overview {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        Self {
            canvas: NodeRef::default(),
            view: ctx.props().viewport.0.get(),
            painted: None,
            pointers: Vec::new(),
            travelled: 0.0,
        }
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        let props = ctx.props();
        if props.chosen != old.chosen {
            self.view = self.view.showing(centre_of(props.chosen));
        }
        self.painted.take_if(|_| props.picture != old.picture);
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let (view, chosen, on_choose) = (self.view, centre_of(ctx.props().chosen), &ctx.props().on_choose);
        match message {
            Message::Down(id, at) => {
                self.travelled = if self.pointers.is_empty() { 0.0 } else { CLICK_SLACK };
                self.pointers.push((id, at));
            }
            Message::Move(id, to) => self.drag(id, to).unwrap_or_default(),
            Message::Up(id, at) => {
                if let Some(at) = at.filter(|_| !self.pointers.is_empty() && self.travelled < CLICK_SLACK) {
                    on_choose.emit(view.square(view.place(at)));
                }
                self.pointers.retain(|pointer| pointer.0 != id);
            }
            Message::Wheel(factor, at) => self.view = view.zoomed(factor, at),
            Message::Zoom(factor) => self.view = view.zoomed(factor, [0.5; 2]).pinning(chosen, [0.5; 2]),
            Message::Arrow((right, up)) => {
                let stride =
                    |axis: usize, sign: i64| chosen[axis] + sign as f64 * (view.span()[axis] / 16.0).ceil();
                on_choose.emit(view.square([stride(0, right), stride(1, up)]));
            }
        }
        self.view != view
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (t, link) = (ctx.props().lang, ctx.link());
        let pointer = |message: fn(i32, Pair) -> Message| {
            let canvas = self.canvas.clone();
            link.callback(move |event: PointerEvent| {
                if event.type_() == "pointerdown" {
                    let _ = event.target_unchecked_into::<Element>().set_pointer_capture(event.pointer_id());
                }
                message(event.pointer_id(), fraction_of(&event, &canvas))
            })
        };
        let (canvas, is_whole) = (self.canvas.clone(), self.view.is_whole());
        let onwheel = link.batch_callback(move |event: WheelEvent| {
            let zooms_in = event.delta_y() < 0.0;
            // With nothing left to zoom out of, the wheel scrolls the page.
            (zooms_in || !is_whole).then(|| {
                event.prevent_default();
                let factor = 1.0 + clamped(event.delta_y().abs() / 200.0, 0.02, 0.5);
                Message::Wheel(if zooms_in { factor } else { 1.0 / factor }, fraction_of(&event, &canvas))
            })
        });
        let zoom = |label, icon, factor: f64| {
            icon_button(label, icon, Some(link.callback(move |()| Message::Zoom(factor))))
        };
        let [width, height] = self.view.pixels.map(|pixels| (pixels as u32).to_string());
        let buttons = vec![
            zoom(t.zoom_in(), controls::PLUS, 4.0),
            zoom(t.zoom_out(), controls::MINUS, 0.25),
            zoom(t.whole_board(), controls::FRAME, 0.0),
        ];
        let is_upright = self.view.pixels[0] < self.view.pixels[1];
        let help = if screen::is_touch_screen() { t.overview_touch_help() } else { t.overview_help() };
        let legend = ctx.props().legend.map(|legend| paragraph("note ramp", legend));
        let beside = vec![group("row", buttons), paragraph("note help", help), legend.unwrap_or_default()];
        html! {
            <div class="viewer">
                <div class={classes!("overview", is_upright.then_some("upright"), is_whole.then_some("whole"))}>
                    <canvas ref={&self.canvas} {width} {height} tabindex="0" role="application" aria-label={t.overview()}
                        onpointerdown={pointer(Message::Down)} onpointermove={pointer(Message::Move)}
                        onpointerup={pointer(|id, at| Message::Up(id, Some(at)))}
                        onpointercancel={pointer(|id, _| Message::Up(id, None))}
                        {onwheel} onkeydown={link.batch_callback(on_key)} />
                    { self.view_marker(&ctx.props().window) }
                </div>
                { group("stack tight", beside) }
            </div>
        }
    }

    fn destroy(&mut self, ctx: &Context<Self>) {
        ctx.props().viewport.0.set(self.view);
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        if let Some(canvas) =
            self.canvas.cast::<HtmlCanvasElement>().filter(|_| self.painted != Some(self.view))
        {
            // Where canvas is blocked, the table still shows the board.
            let _ = ctx.props().paint.emit(Raster::new(self.view)).draw_on(&canvas);
            self.painted = Some(self.view);
        }
    }
}

//! Paints the pixels of the overview.

use super::view::{Projection, centre_of};
use maths::board::{Size, Square};
use std::collections::BinaryHeap;
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

pub type Colour = [u8; 3];

pub const QUEEN_COLOUR: Colour = [23, 33, 30];
pub const EMPTY_COLOUR: Colour = [241, 239, 230];
/// The number of queens that the picture shows at most, roughly.
const MOST_DOTS: f64 = 12_000.0;
/// The most columns that are asked for their queen in one painting.
const MOST_COLUMNS: f64 = 100_000.0;

/// Returns the colour at this fraction of a scale from dark to light, which shows the order without colour vision too.
/// `.ramp` in the styles matches it.
fn ramp(fraction: f64) -> Colour {
    const STOPS: [[f64; 3]; 4] =
        [[40.0, 30.0, 90.0], [20.0, 112.0, 130.0], [110.0, 190.0, 110.0], [250.0, 230.0, 120.0]];
    let stop = ((fraction * 3.0) as usize).min(2);
    let beyond = fraction * 3.0 - stop as f64;
    [0, 1, 2].map(|channel| (STOPS[stop][channel] * (1.0 - beyond) + STOPS[stop + 1][channel] * beyond) as u8)
}

/// Returns the steps in ascending order. It uses a heap, which takes a fraction of the code that `sort` brings.
pub fn sorted(steps: &mut dyn Iterator<Item = u64>) -> Vec<u64> {
    steps.collect::<BinaryHeap<_>>().into_sorted_vec()
}

/// Holds the pixels of one view of a board.
pub struct Raster {
    view: Projection,
    width: usize,
    height: usize,
    rgba: Vec<[u8; 4]>,
}

impl Raster {
    pub(super) fn new(view: Projection) -> Self {
        let [width, height] = view.pixels.map(|pixels| pixels as usize);
        Self { view, width, height, rgba: vec![[255; 4]; width * height] }
    }

    /// Gives each pixel the colour of the square under it, asking once for each such square.
    pub fn fill(&mut self, colour_of: &dyn Fn(Square) -> Colour) {
        let at = |x: usize, y: usize| {
            let fraction =
                [(x as f64 + 0.5) / self.width as f64, 1.0 - (y as f64 + 0.5) / self.height as f64];
            self.view.square(self.view.place(fraction))
        };
        let columns: Vec<u64> = (0..self.width).map(|x| at(x, 0).column).collect();
        let rows: Vec<u64> = (0..self.height).map(|y| at(0, y).row).collect();
        for (y, &row) in rows.iter().enumerate() {
            for (x, &column) in columns.iter().enumerate() {
                let index = y * self.width + x;
                self.rgba[index] = if y > 0 && rows[y - 1] == row {
                    self.rgba[index - self.width]
                } else if x > 0 && columns[x - 1] == column {
                    self.rgba[index - 1]
                } else {
                    let [red, green, blue] = colour_of(Square::new(column, row));
                    [red, green, blue, 255]
                };
            }
        }
    }

    /// Paints a board with at most one queen in a column. Of very many queens it shows a sample.
    pub fn queens(&mut self, size: Size, queen_in: &dyn Fn(u64) -> Option<(Square, Colour)>) {
        // From afar a chequer would only flicker.
        let is_close = self.view.span()[0] * 4.0 <= self.width as f64;
        self.fill(&|square| {
            if is_close && !size.is_light(square) { [205, 216, 208] } else { EMPTY_COLOUR }
        });
        let [first, last] =
            [0.0, 1.0].map(|fraction| self.view.square(self.view.place([fraction; 2])).column);
        // Close up, few of the columns have their queen in view, and each of those should be seen.
        let most_columns = (MOST_DOTS * size.rows() as f64 / self.view.span()[1]).min(MOST_COLUMNS);
        let stride = (last - first) / most_columns as u64 + 1;
        let columns = (0..=(last - first) / stride).map(|index| first + index * stride).chain([last]);
        let queens: Vec<(Square, Colour)> = columns.filter_map(queen_in).collect();
        let in_view = queens
            .iter()
            .filter(|(queen, _)| (0.0..1.0).contains(&self.view.fraction(centre_of(*queen))[1]))
            .count();
        for (queen, colour) in queens {
            self.dot(queen, colour, if in_view > 2000 { 1.5 } else { 3.0 });
        }
    }

    /// Colours the squares of a tour by their rank among the steps in view. Close up, the steps' own numbers would all
    /// give one colour.
    pub fn steps(&mut self, step_at: &dyn Fn(Square) -> Option<u64>) {
        let steps = sorted(&mut self.samples().filter_map(step_at));
        let rank =
            |step: u64| steps.partition_point(|&other| other < step) as f64 / steps.len().max(1) as f64;
        self.fill(&|square| step_at(square).map_or(EMPTY_COLOUR, |step| ramp(rank(step))));
    }

    /// Returns a thousand squares, spread evenly over the view.
    fn samples(&self) -> impl Iterator<Item = Square> {
        // They are staggered, so that no pattern of the board falls between them.
        (0..1000).map(|index| {
            self.view.square(
                self.view.place(
                    [f64::from(index * 617 % 1000), f64::from(index)].map(|part| (part + 0.5) / 1000.0),
                ),
            )
        })
    }

    /// Paints a dot that covers a square, and at least `smallest` pixels each way.
    fn dot(&mut self, square: Square, colour: Colour, smallest: f64) {
        let (fraction, span) = (self.view.fraction(centre_of(square)), self.view.span());
        let covered = |axis: usize, centre: f64| {
            let pixels = self.view.pixels[axis];
            let radius = (pixels / span[axis]).max(smallest) / 2.0;
            (centre * pixels - radius + 0.5) as usize..(centre * pixels + radius + 0.5).min(pixels) as usize
        };
        for y in covered(1, 1.0 - fraction[1]) {
            covered(0, fraction[0]).for_each(|x| self.rgba[y * self.width + x][..3].copy_from_slice(&colour));
        }
    }

    pub(super) fn draw_on(&self, canvas: &HtmlCanvasElement) -> Result<(), JsValue> {
        let image =
            ImageData::new_with_u8_clamped_array(Clamped(self.rgba.as_flattened()), self.width as u32)?;
        let context = canvas.get_context("2d")?.ok_or(JsValue::NULL)?;
        context.unchecked_into::<CanvasRenderingContext2d>().put_image_data(&image, 0.0, 0.0)
    }
}

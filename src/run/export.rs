//! Writes a download piece by piece.

use super::listing::SLICE;
use super::{Flow, Work};
use crate::platform::files::Draft;
use maths::board::{Size, Square};
use maths::formats::{csv, svg};
use maths::knight::Tour;
use maths::queens::Listing;
use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;
use std::task::Poll;

pub const MAX_CSV_SOLUTIONS: u64 = 1_000_000;
/// The most queens or steps in the file of one board.
pub const MAX_ITEMS: u64 = 10_000_000;
/// Beyond this, viewers choke on the path.
pub const MAX_SVG_STEPS: u64 = 250_000;
const ITEMS_PER_SLICE: u64 = 1000;
const BYTES_PER_PART: usize = 1 << 19;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Csv,
    Svg,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Csv => "csv",
            Self::Svg => "svg",
        }
    }

    fn media_type(self) -> &'static str {
        match self {
            Self::Csv => "text/csv",
            Self::Svg => "image/svg+xml",
        }
    }
}

/// Writes some or all of the given items, and returns the first one that it left.
type WriteItems = Box<dyn FnMut(&mut String, Range<u64>) -> u64>;

/// The text of a file: a head, many items, and a tail.
pub struct Content {
    text: String,
    items: Range<u64>,
    write: WriteItems,
    tail: String,
}

impl Content {
    /// The solutions that the listing has reached, up to [`MAX_CSV_SOLUTIONS`].
    pub fn solutions(listing: Rc<RefCell<Listing>>) -> Self {
        let (items, mut cursor) = (0..listing.borrow().reachable().min(MAX_CSV_SOLUTIONS), None);
        let write = move |out: &mut String, items: Range<u64>| {
            let mut budget = SLICE;
            for index in items.clone() {
                match listing.borrow().fetch(index + 1, &mut cursor, &mut budget) {
                    Poll::Ready(solution) => csv::push_solution(out, index + 1, &solution),
                    Poll::Pending => return index,
                }
            }
            items.end
        };
        Self { text: csv::SOLUTIONS_HEADER.into(), items, write: Box::new(write), tail: String::new() }
    }

    /// A board of side `n` whose queen number `i` stands on `queen(i)`.
    pub fn queens(format: Format, title: &str, n: u64, queen: impl Fn(u64) -> Square + 'static) -> Self {
        let size = Size::square(n);
        let write = move |out: &mut String, items: Range<u64>| {
            items.clone().map(&queen).for_each(|square| match format {
                Format::Csv => csv::push_square(out, square),
                Format::Svg => svg::push_queen(out, size, square),
            });
            items.end
        };
        Self::board(format, title, size, n, Box::new(write))
    }

    pub fn tour(format: Format, title: &str, tour: Rc<Tour>) -> Self {
        let (size, mut tour_end) = (tour.size(), String::new());
        svg::push_tour_end(&mut tour_end, &tour);
        let write = move |out: &mut String, steps: Range<u64>| {
            tour.walk(steps.clone(), |square| match format {
                Format::Csv => csv::push_square(out, square),
                Format::Svg => svg::push_step(out, size, square),
            });
            steps.end
        };
        let mut content = Self::board(format, title, size, size.area(), Box::new(write));
        if format == Format::Svg {
            content.text += svg::TOUR_START;
            content.tail.insert_str(0, &tour_end);
        }
        content
    }

    fn board(format: Format, title: &str, size: Size, items: u64, write: WriteItems) -> Self {
        let (mut text, mut tail) = (String::new(), String::new());
        match format {
            Format::Csv => text += csv::BOARD_HEADER,
            Format::Svg => {
                svg::push_board(&mut text, size, title);
                tail += svg::END;
            }
        }
        Self { text, items: 0..items, write, tail }
    }
}

/// Idle until [`Self::begin`].
#[derive(Default)]
pub struct Export {
    job: Option<(Content, Draft, String, Format)>,
    pub has_failed: bool,
}

impl Export {
    pub fn begin(&mut self, name: &str, format: Format, content: Content) {
        let job = (content, Draft::default(), format!("{name}.{}", format.extension()), format);
        *self = Self { job: Some(job), has_failed: false };
    }

    pub fn fraction_done(&self) -> f64 {
        self.job
            .as_ref()
            .map_or(0.0, |(content, ..)| content.items.start as f64 / content.items.end.max(1) as f64)
    }
}

impl Work for Export {
    fn advance(&mut self) -> Flow {
        if let Some((content, draft, name, format)) =
            self.job.take_if(|(content, ..)| content.items.is_empty())
        {
            let saved = draft
                .append(&(content.text + &content.tail))
                .and_then(|()| draft.save(&name, format.media_type()));
            self.has_failed = saved.is_err();
        }
        let Some((Content { text, items, write, .. }, draft, ..)) = &mut self.job else { return Flow::Done };
        items.start = write(text, items.start..items.end.min(items.start + ITEMS_PER_SLICE));
        if text.len() >= BYTES_PER_PART {
            self.has_failed = draft.append(text).is_err();
            text.clear();
        }
        if self.has_failed { Flow::Done } else { Flow::More }
    }

    fn release(&mut self) {
        self.job = None;
    }
}

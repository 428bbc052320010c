//! The text of each kind of file, made a few lines at a time.

use maths::Variant;
use maths::board::{Position, Size, Square};
use maths::formats::csv::Delimiter;
use maths::formats::svg;
use maths::knight::{Tour, is_closed};
use std::ops::Range;
use std::rc::Rc;
use std::task::Poll;

/// The most queens or steps in the file of one board.
pub const MAX_ITEMS: u64 = 10_000_000;
/// Beyond this, viewers choke on the path.
pub const MAX_SVG_STEPS: u64 = 250_000;
const ITEMS_PER_SLICE: u64 = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Csv(Delimiter),
    Svg,
}

impl Format {
    /// For `data-download`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Csv(Delimiter::Comma) => "csv",
            Self::Csv(Delimiter::Semicolon) => "spreadsheet",
            Self::Svg => "svg",
        }
    }

    pub fn file_name(self, stem: &str) -> String {
        match self {
            Self::Csv(Delimiter::Semicolon) => format!("{stem}-spreadsheet.csv"),
            Self::Csv(Delimiter::Comma) | Self::Svg => format!("{stem}.{}", self.id()),
        }
    }

    pub fn media_type(self) -> &'static str {
        match self {
            Self::Csv(_) => "text/csv",
            Self::Svg => "image/svg+xml",
        }
    }
}

/// Writes some or all of the given items, and returns the first one that it left.
type WriteItems = Box<dyn FnMut(&mut String, Range<u64>) -> u64>;

/// The text of a file: a head, many items, and a tail.
pub struct Content {
    pub(super) media_type: &'static str,
    /// Written, and not yet taken away.
    pub(super) text: String,
    /// Those still to write.
    items: Range<u64>,
    write: WriteItems,
    tail: String,
}

impl Content {
    pub fn new(media_type: &'static str, head: String, items: u64, write: WriteItems) -> Self {
        Self { media_type, text: head, items: 0..items, write, tail: String::new() }
    }

    pub fn plain_text(text: String) -> Self {
        Self::new("text/plain", text, 0, Box::new(|_, items| items.end))
    }

    /// A board of side `n` whose queen number `i` stands on `queen(i)`.
    pub fn queens(format: Format, title: &str, n: u64, queen: impl Fn(u64) -> Square + 'static) -> Self {
        let size = Size::square(n);
        let write = move |out: &mut String, items: Range<u64>| {
            items.clone().map(&queen).for_each(|square| match format {
                Format::Csv(delimiter) => delimiter.push_square(out, square),
                Format::Svg => svg::push_queen(out, size, square),
            });
            items.end
        };
        Self::board(format, title, Variant::Queens, size, n, Box::new(write))
    }

    pub fn tour(format: Format, title: &str, tour: Rc<Tour>, holes: &[Square]) -> Self {
        let size = tour.size();
        let walked = tour.clone();
        let write = move |out: &mut String, steps: Range<u64>| {
            walked.walk(steps.clone(), |square| match format {
                Format::Csv(delimiter) => delimiter.push_square(out, square),
                Format::Svg => svg::push_step(out, size, square),
            });
            steps.end
        };
        let mut content = Self::board(format, title, Variant::Knight, size, tour.length(), Box::new(write));
        if format == Format::Svg {
            holes.iter().for_each(|&hole| svg::push_blocked(&mut content.text, size, hole));
            content.text += svg::PATH_START;
            let mut path_end = String::new();
            svg::push_path_end(&mut path_end, size, tour.length(), tour.is_closed(), &|step| {
                tour.square_at(step)
            });
            content.tail.insert_str(0, &path_end);
        }
        content
    }

    /// The SVG of a small board, finished or not.
    pub fn position(title: &str, variant: Variant, position: &Position) -> Self {
        let Position { size, pieces, blocked } = position;
        let mut content = Self::board(Format::Svg, title, variant, *size, 0, Box::new(|_, items| items.end));
        let out = &mut content.text;
        blocked.iter().for_each(|&square| svg::push_blocked(out, *size, square));
        match variant {
            Variant::Queens => pieces.iter().for_each(|&queen| svg::push_queen(out, *size, queen)),
            Variant::Knight if pieces.is_empty() => {}
            Variant::Knight => {
                *out += svg::PATH_START;
                pieces.iter().for_each(|&square| svg::push_step(out, *size, square));
                let steps = pieces.len() as u64;
                let is_closed = steps == variant.goal_of(position) && is_closed(pieces);
                svg::push_path_end(out, *size, steps, is_closed, &|step| pieces[step as usize]);
            }
        }
        content
    }

    fn board(
        format: Format,
        title: &str,
        variant: Variant,
        size: Size,
        items: u64,
        write: WriteItems,
    ) -> Self {
        let (mut text, mut tail) = (String::new(), String::new());
        match format {
            Format::Csv(delimiter) => text = delimiter.board_header(),
            Format::Svg => {
                svg::push_board(&mut text, variant, size, title);
                tail += svg::END;
            }
        }
        Self { tail, ..Self::new(format.media_type(), text, items, write) }
    }

    /// Ready when the text has its tail.
    pub(super) fn advance(&mut self) -> Poll<()> {
        if self.items.is_empty() {
            self.text += &self.tail;
            return Poll::Ready(());
        }
        let Range { start, end } = self.items;
        self.items.start = (self.write)(&mut self.text, start..end.min(start + ITEMS_PER_SLICE));
        Poll::Pending
    }

    pub(super) fn fraction_done(&self) -> f64 {
        self.items.start as f64 / self.items.end.max(1) as f64
    }
}

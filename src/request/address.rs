//! The text after `#`: a page and its parameters, not yet checked.

use maths::game::Puzzle;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Solutions,
    Count,
    Build,
    QueensSteps,
    QueensPlay,
    Tour,
    KnightSteps,
    KnightPlay,
}

impl Page {
    pub const ALL: [Self; 8] = [
        Self::Solutions,
        Self::Count,
        Self::Build,
        Self::QueensSteps,
        Self::QueensPlay,
        Self::Tour,
        Self::KnightSteps,
        Self::KnightPlay,
    ];

    pub fn path(self) -> &'static str {
        match self {
            Self::Solutions => "/queens/solutions",
            Self::Count => "/queens/count",
            Self::Build => "/queens/build",
            Self::QueensSteps => "/queens/steps",
            Self::QueensPlay => "/queens/play",
            Self::Tour => "/knight/tour",
            Self::KnightSteps => "/knight/steps",
            Self::KnightPlay => "/knight/play",
        }
    }

    pub fn is_about_queens(self) -> bool {
        self.path().starts_with("/queens")
    }

    /// The puzzle that is played here, if one is.
    pub fn game(self) -> Option<Puzzle> {
        match self {
            Self::QueensPlay => Some(Puzzle::Queens),
            Self::KnightPlay => Some(Puzzle::Knight),
            _ => None,
        }
    }

    /// The parameter without which nothing runs.
    pub fn size_parameter(self) -> &'static str {
        if self.is_about_queens() { "n" } else { "board" }
    }

    fn at_path(path: &str) -> Option<Self> {
        let mut router = matchit::Router::new();
        let shortcuts = [("/", Self::Solutions), ("/queens", Self::Solutions), ("/knight", Self::Tour)];
        for (path, page) in Self::ALL.map(|page| (page.path(), page)).into_iter().chain(shortcuts) {
            router.insert(path, page).ok()?;
        }
        router.at(&format!("/{}", path.trim_matches('/').to_ascii_lowercase())).ok().map(|found| *found.value)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub page: Page,
    parameters: Vec<(String, String)>,
}

impl Address {
    pub fn new(page: Page) -> Self {
        Self { page, parameters: Vec::new() }
    }

    /// An unknown path gives the first page, and is returned beside it.
    pub fn parse(hash: &str) -> (Self, Option<String>) {
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let page = Page::at_path(path.trim_start_matches('#'));
        let mut address = Self::new(page.unwrap_or(Page::Solutions));
        for (name, value) in form_urlencoded::parse(query.as_bytes()) {
            if page.is_some() || name == "lang" {
                address.set(&name, Some(value.into_owned()));
            }
        }
        (address, page.is_none().then(|| path.to_owned()))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.parameters.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn set(&mut self, name: &str, value: Option<String>) {
        match (self.parameters.iter().position(|(key, _)| key == name), value) {
            (Some(index), Some(value)) => self.parameters[index].1 = value,
            (Some(index), None) => drop(self.parameters.remove(index)),
            (None, Some(value)) => self.parameters.push((name.to_owned(), value)),
            (None, None) => {}
        }
    }

    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.set(name, Some(value.to_string()));
        self
    }

    pub fn has_size(&self) -> bool {
        self.get(self.page.size_parameter()).is_some()
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut query = form_urlencoded::Serializer::new(String::new());
        // Commas are legal here, and lists of squares stay readable with them.
        let query = query.extend_pairs(&self.parameters).finish().replace("%2C", ",");
        write!(f, "#{}{}{query}", self.page.path(), if query.is_empty() { "" } else { "?" })
    }
}

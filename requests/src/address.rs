//! Reads and writes addresses. An address is the text after `#`: a page's path and its parameters.

use std::fmt;

/// The most characters that an address may have. The longest that means anything, with 100 × 100 holes between `%2C`s,
/// has 67,000.
pub const LONGEST_ADDRESS: usize = 100_000;
/// The most parameters that an address may have. Reading them takes quadratic time.
pub const MOST_PARAMETERS: usize = 1000;

const VIEW: &str = "view";
const BOARD_VIEW: &str = "board";

/// Holds a page's path and its parameters, which have not been checked yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    /// The path of one of the pages.
    pub path: &'static str,
    parameters: Vec<(String, String)>,
}

impl Address {
    pub fn new(path: &'static str) -> Self {
        Self { path, parameters: Vec::new() }
    }

    /// Splits `#path?query` into its path and its query. The query is `None` if the address is past the limits.
    pub fn split(hash: &str) -> (&str, Option<&str>) {
        let text = hash.trim_start_matches('#');
        let (path, query) = text.split_once('?').unwrap_or((text, ""));
        let is_readable = hash.len() <= LONGEST_ADDRESS && query.split('&').count() <= MOST_PARAMETERS;
        (path, is_readable.then_some(query))
    }

    pub fn with_query(path: &'static str, query: &str) -> Self {
        let mut address = Self::new(path);
        for (name, value) in form_urlencoded::parse(query.as_bytes()) {
            address.set(&name, Some(value.into_owned()));
        }
        address
    }

    /// Tells whether the address names a page and nothing more.
    pub fn is_bare(&self) -> bool {
        self.parameters.is_empty()
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.parameters.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// Sets a parameter, or removes it if the value is `None`.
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

    pub fn set_number(&mut self, name: &str, number: Option<u64>) {
        self.set(name, number.map(|number| number.to_string()));
    }

    /// Sets a parameter to `1`, or removes it.
    pub fn set_flag(&mut self, name: &str, is_set: bool) {
        self.set_number(name, is_set.then_some(1));
    }

    /// Tells whether the address has `view=board`, which asks for the current panel alone.
    pub fn is_board_view(&self) -> bool {
        self.get(VIEW).is_some_and(|view| view.trim().eq_ignore_ascii_case(BOARD_VIEW))
    }

    pub fn set_board_view(&mut self, is_set: bool) {
        self.set(VIEW, is_set.then(|| BOARD_VIEW.into()));
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut query = form_urlencoded::Serializer::new(String::new());
        // Commas are legal here, and lists of squares stay readable with them.
        let query = query.extend_pairs(&self.parameters).finish().replace("%2C", ",");
        write!(f, "#{}{}{query}", self.path, if query.is_empty() { "" } else { "?" })
    }
}

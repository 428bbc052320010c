//! Where a result leads: the same board on the puzzle's other pages.

use super::{Address, Page, Request};

/// The other pages that take this address's board, each with its address.
pub fn onward(from: &Address) -> impl Iterator<Item = Address> {
    let size_name = from.page.size_parameter();
    let is_sibling =
        |page: &Page| *page != from.page && page.is_about_queens() == from.page.is_about_queens();
    Page::ALL.into_iter().filter(is_sibling).filter_map(move |page| {
        let mut address = Address::new(page).with(size_name, from.get(size_name)?);
        if let Some(start) = from.get("start").filter(|_| !page.is_about_queens()) {
            address = address.with(if page == Page::KnightPlay { "moves" } else { "start" }, start);
        }
        (Request::read(&mut address).is_ok() && address.page == page).then_some(address)
    })
}

//! What several pages use. Nothing here imports a page.

pub mod export;
pub mod givens;
pub mod tour_spec;

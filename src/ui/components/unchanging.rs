//! Keeps a property from causing redraws.

/// Wraps a property that stays the same in effect while its component lives, such as a callback that is made anew for
/// each drawing. It never makes the component redraw.
#[derive(Clone)]
pub struct Unchanging<T>(pub T);

impl<T> PartialEq for Unchanging<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

//! Defines lazy chunks. A lazy chunk is the code of a page that is loaded when the page is first shown.
//!
//! A page's words, its fields and the checking of its address come with the first load, for the header and the links
//! from other pages. The rest goes into [`lazy_chunk!`].

use std::pin::Pin;

/// Lets the app load a page's code.
pub struct Chunk {
    pub is_loaded: fn() -> bool,
    /// Fetches the code. After a failure `is_loaded` is still false, and another try may follow.
    pub load: fn() -> Pin<Box<dyn Future<Output = ()>>>,
}

impl PartialEq for Chunk {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// Defines functions whose code is loaded later, and the `static CHUNK` that loads it.
///
/// ```text
/// lazy_chunk! {
///     name: tour;
///
///     fn open(runtime: &Runtime, request: TourRequest) -> Rc<dyn View> {
///         Rc::new(model::Found::new(runtime, request))
///     }
/// }
/// ```
///
/// The page names `CHUNK` in its descriptor, and calls `open` like any function: the app shows no page before its
/// chunk has come. Each call goes through a table that only the split point fills. So nothing else refers to the
/// bodies, and the splitter moves them, with all that only they reach, into `split_tour.wasm`.
macro_rules! lazy_chunk {
    (
        name: $chunk:ident;
        $($(#[$attribute:meta])* fn $function:ident($($argument:ident: $kind:ty),*) -> $output:ty $body:block)+
    ) => {
        #[derive(Clone, Copy)]
        struct ChunkTable {
            $($function: fn($($kind),*) -> $output,)+
        }

        thread_local! {
            static CHUNK_TABLE: std::cell::Cell<Option<ChunkTable>> = const { std::cell::Cell::new(None) };
        }

        $($(#[$attribute])* fn $function($($argument: $kind),*) -> $output {
            (CHUNK_TABLE.get().expect("the page's chunk is loaded").$function)($($argument),*)
        })+

        // The attribute makes it async. A development build is one module, as splitting takes time.
        #[cfg_attr(not(debug_assertions), wasm_split_helpers::wasm_split($chunk, fallible))]
        fn fill_chunk_table() -> Result<(), wasm_split_helpers::SplitLoaderError> {
            // The optimiser would see that the table has only one value, and call the bodies from the first load.
            CHUNK_TABLE.set(Some(std::hint::black_box(ChunkTable { $($function: |$($argument),*| $body,)+ })));
            Ok(())
        }

        static CHUNK: $crate::pages::framework::lazy::Chunk = $crate::pages::framework::lazy::Chunk {
            is_loaded: || CHUNK_TABLE.get().is_some(),
            load: || {
                Box::pin(async {
                    #[cfg(debug_assertions)]
                    let _ = fill_chunk_table();
                    #[cfg(not(debug_assertions))]
                    let _ = fill_chunk_table().await;
                })
            },
        };
    };
}
pub(crate) use lazy_chunk;

//! Provides the vector instructions for both methods of counting.
//!
//! A WebAssembly module that holds one of them does not load in a browser without them. So they need the
//! feature `simd`, and of the app's modules only the pool's may reach this code.

mod lanes;
#[cfg_attr(all(target_arch = "wasm32", feature = "simd"), path = "simd.rs")]
#[cfg_attr(not(all(target_arch = "wasm32", feature = "simd")), path = "portable.rs")]
mod target;

pub use lanes::{Lanes, Words};
pub use target::{Bits, Narrow, Wide};

/// Compiles a function, and all that is inlined into it, with the best vectors at hand: WebAssembly's, or AVX2
/// where the processor turns out to have it. Elsewhere the target's defaults serve.
macro_rules! vectorised {
    (
        $(#[$attribute:meta])*
        $visibility:vis fn $name:ident $(<$(const $constant:ident: usize),*>)?
            ($($argument:ident: $type:ty),* $(,)?) $(-> $output:ty)? $body:block
    ) => {
        $(#[$attribute])*
        #[inline(never)]
        #[cfg_attr(all(target_arch = "wasm32", feature = "simd"), target_feature(enable = "simd128"))]
        $visibility fn $name $(<$(const $constant: usize),*>)? ($($argument: $type),*) $(-> $output)? {
            #[cfg(target_arch = "x86_64")]
            {
                #[target_feature(enable = "avx2,popcnt")]
                fn with_avx2 $(<$(const $constant: usize),*>)? ($($argument: $type),*) $(-> $output)? $body

                if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
                    // SAFETY: the processor has both features, which is all that the function asks.
                    return unsafe { with_avx2 $(::<$($constant),*>)? ($($argument),*) };
                }
            }
            $body
        }
    };
}

pub(super) use vectorised;

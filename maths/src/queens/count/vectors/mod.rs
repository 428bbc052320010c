//! Provides the vector instructions for both methods of counting.
//!
//! Each set of instructions is a module with two types: `Narrow` has 16-bit lanes, and `Wide` has 32-bit ones. A
//! search is written once over those, inside [`vectorised!`].
//!
//! A WebAssembly module that holds a vector instruction does not load in a browser without them. So they need the
//! feature `simd`, and of the app's modules only the pool's may reach this code.

#[cfg(target_arch = "x86_64")]
pub mod avx2;
#[cfg_attr(all(target_arch = "wasm32", feature = "simd"), path = "wasm.rs")]
#[cfg_attr(not(all(target_arch = "wasm32", feature = "simd")), path = "portable.rs")]
pub mod baseline;
mod lanes;
mod packer;

pub use lanes::{Bits, Lanes, MOST_LANES};
pub use packer::Packer;

/// Names a set of vector instructions that this processor has. The default is the fastest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vectors {
    #[cfg(target_arch = "x86_64")]
    has_avx2: bool,
}

impl Default for Vectors {
    fn default() -> Self {
        Self {
            #[cfg(target_arch = "x86_64")]
            has_avx2: is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("popcnt"),
        }
    }
}

impl Vectors {
    /// The instructions that every processor of the target has.
    pub const BASELINE: Self = Self {
        #[cfg(target_arch = "x86_64")]
        has_avx2: false,
    };

    #[cfg(target_arch = "x86_64")]
    pub(super) fn has_avx2(self) -> bool {
        self.has_avx2
    }
}

/// Compiles a function once for each set of instructions, with the types `Narrow` and `Wide` of that set. The function
/// gains a first argument, the [`Vectors`] that choose among those copies.
///
/// Whatever handles a vector must be inlined into the function, or it is compiled without the instructions. So a
/// helper or a closure needs `#[inline(always)]`.
macro_rules! vectorised {
    (
        $(#[$attribute:meta])*
        $visibility:vis fn $name:ident $(<$(const $constant:ident: usize),*>)?
            ($($argument:ident: $type:ty),* $(,)?) $(-> $output:ty)? $body:block
    ) => {
        $(#[$attribute])*
        #[inline(never)]
        #[cfg_attr(all(target_arch = "wasm32", feature = "simd"), target_feature(enable = "simd128"))]
        $visibility fn $name $(<$(const $constant: usize),*>)? (
            _vectors: $crate::queens::count::Vectors,
            $($argument: $type),*
        ) $(-> $output)? {
            #[cfg(target_arch = "x86_64")]
            {
                #[inline(never)]
                #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
                fn with_avx2 $(<$(const $constant: usize),*>)? ($($argument: $type),*) $(-> $output)? {
                    use $crate::queens::count::vectors::avx2::*;
                    $body
                }

                if _vectors.has_avx2() {
                    // SAFETY: the processor has these features, which is all that the function asks.
                    return unsafe { with_avx2 $(::<$($constant),*>)? ($($argument),*) };
                }
            }
            use $crate::queens::count::vectors::baseline::*;
            $body
        }
    };
}

pub(super) use vectorised;

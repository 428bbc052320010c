//! Provides the vector instructions for both methods of counting.
//!
//! Each set of instructions is a module with two types: `Narrow` has 16-bit lanes, and `Wide` has 32-bit ones. A
//! search is written once over those, inside [`vectorised!`].
//!
//! A WebAssembly module that holds a vector instruction does not load in a browser without them. So they need the
//! feature `simd`, and of the app's modules only the pool's may reach this code.

#[cfg(target_arch = "x86_64")]
pub mod avx2;
#[cfg(target_arch = "x86_64")]
pub mod avx512;
#[cfg_attr(all(target_arch = "wasm32", feature = "simd"), path = "wasm.rs")]
#[cfg_attr(not(all(target_arch = "wasm32", feature = "simd")), path = "portable.rs")]
pub mod baseline;
mod lanes;
mod packer;
#[cfg(any(target_arch = "x86_64", all(target_arch = "wasm32", feature = "simd")))]
mod shuffles;

pub use lanes::{Bits, LaneSet, Lanes, MOST_LANES};
pub use packer::Packer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum InstructionSet {
    /// What every processor of the target has.
    Baseline,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    /// With the extensions of Ice Lake and Zen 4. That leaves out the older processors that lower their clock for it.
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

/// Names a set of vector instructions that this processor has. The default is the fastest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vectors(InstructionSet);

impl Default for Vectors {
    fn default() -> Self {
        Self::available().last().expect("the baseline is always there")
    }
}

impl Vectors {
    /// Returns each set that this processor has, from the slowest to the fastest.
    pub fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        macro_rules! has {
            ($($feature:tt),*) => { $(is_x86_feature_detected!($feature))&&* };
        }
        let sets = [
            Some(InstructionSet::Baseline),
            #[cfg(target_arch = "x86_64")]
            has!("avx2", "bmi1", "bmi2", "popcnt").then_some(InstructionSet::Avx2),
            #[cfg(target_arch = "x86_64")]
            has!("avx512vl", "avx512vbmi2", "avx512vpopcntdq", "bmi1", "bmi2", "popcnt")
                .then_some(InstructionSet::Avx512),
        ];
        sets.into_iter().flatten().map(Self)
    }

    pub(super) fn instruction_set(self) -> InstructionSet {
        self.0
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
            vectors: $crate::queens::count::Vectors,
            $($argument: $type),*
        ) $(-> $output)? {
            use $crate::queens::count::vectors::InstructionSet;

            #[cfg(target_arch = "x86_64")]
            #[inline(never)]
            #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
            fn with_avx2 $(<$(const $constant: usize),*>)? ($($argument: $type),*) $(-> $output)? {
                use $crate::queens::count::vectors::avx2::*;
                $body
            }

            #[cfg(target_arch = "x86_64")]
            #[inline(never)]
            #[target_feature(enable = "avx512vl,avx512vbmi2,avx512vpopcntdq,bmi1,bmi2,popcnt")]
            fn with_avx512 $(<$(const $constant: usize),*>)? ($($argument: $type),*) $(-> $output)? {
                use $crate::queens::count::vectors::avx512::*;
                $body
            }

            match vectors.instruction_set() {
                InstructionSet::Baseline => {
                    use $crate::queens::count::vectors::baseline::*;
                    $body
                }
                // SAFETY: `Vectors::available` has found these features, which is all that the function asks.
                #[cfg(target_arch = "x86_64")]
                InstructionSet::Avx2 => unsafe { with_avx2 $(::<$($constant),*>)? ($($argument),*) },
                // SAFETY: as above.
                #[cfg(target_arch = "x86_64")]
                InstructionSet::Avx512 => unsafe { with_avx512 $(::<$($constant),*>)? ($($argument),*) },
            }
        }
    };
}

pub(super) use vectorised;

//! Turns addresses and typed fields into checked requests. Knows no browser.

mod address;
mod onward;
pub mod parameters;
pub mod play;

pub use address::{Address, Page};
pub use onward::onward;
pub use parameters::{Expected, Refusal};
pub use play::{PlayRequest, ReviewRequest};

use maths::board::{Size, Square};
use maths::knight::{self, Ending, Method};
use maths::queens::count::MAX_COUNTED;
use maths::queens::{MAX_BUILT, MAX_LISTED, MAX_RANDOM, Scope};
use maths::timeline::Target;
use parameters::Parameters;

/// No search gets further than this, and arithmetic on it stays clear of overflow.
pub const MAX_POSITION: u64 = 1_000_000_000_000_000_000;
const MAX_STEPPED: u64 = 16;
const MAX_THREADS: u64 = 64;

pub const METHODS: [Method; 3] = [Method::Backtracking, Method::Pruned, Method::Warnsdorff];
pub const METHOD_NAMES: [&str; 3] = ["backtracking", "pruned", "warnsdorff"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Solutions(SolutionsRequest),
    Count(CountRequest),
    Build(BuildRequest),
    Steps(StepsRequest),
    Tour(TourRequest),
    Play(PlayRequest),
    Review(ReviewRequest),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SolutionsRequest {
    pub n: usize,
    pub scope: Scope,
    pub at: Option<u64>,
    pub is_enlarged: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CountRequest {
    pub n: usize,
    pub threads: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuildRequest {
    pub n: u64,
    /// A column, from 0.
    pub s: Option<u64>,
    pub seed: Option<u64>,
    pub shows_plain: bool,
    pub was_too_large_to_list: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepsRequest {
    pub subject: Subject,
    pub target: Target,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Queens(usize),
    Knight(Size, Square, Method),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TourRequest {
    pub size: Size,
    pub start: Square,
    pub ending: Ending,
    /// A step, from 1.
    pub at: Option<u64>,
}

impl Request {
    /// Checks an address that has a size, and rewrites it in its plainest form, or as the one it leads to.
    pub fn read(address: &mut Address) -> Result<Self, Refusal> {
        let mut parameters = Parameters(address);
        match parameters.0.page {
            Page::Solutions => solutions(parameters),
            Page::Count => Ok(Self::Count(CountRequest {
                n: parameters.n(MAX_COUNTED as u64)? as usize,
                threads: parameters.number("threads", 1..=MAX_THREADS)?.map(|threads| threads as usize),
            })),
            Page::Build => build(parameters),
            Page::QueensSteps => {
                let subject = Subject::Queens(parameters.n(MAX_STEPPED)? as usize);
                Ok(Self::Steps(StepsRequest { subject, target: parameters.step()? }))
            }
            Page::Tour => tour(parameters),
            Page::KnightSteps => knight_steps(parameters),
            Page::QueensPlay => play::queens(parameters),
            Page::KnightPlay => play::knight(parameters),
        }
    }
}

fn solutions(mut parameters: Parameters) -> Result<Request, Refusal> {
    let n = parameters
        .n(MAX_BUILT)
        .map_err(|refusal| Refusal { expected: Expected::ListedOrBuilt, ..refusal })?;
    if n > MAX_LISTED as u64 {
        *parameters.0 = Address::new(Page::Build).with("n", n).with("from", "solutions");
        return build(parameters);
    }
    Ok(Request::Solutions(SolutionsRequest {
        n: n as usize,
        scope: if parameters.flag("distinct")? { Scope::Distinct } else { Scope::All },
        at: parameters.number("at", 1..=MAX_POSITION)?,
        is_enlarged: parameters.flag("enlarged")?,
    }))
}

fn build(mut parameters: Parameters) -> Result<Request, Refusal> {
    let seed = parameters.number("seed", 0..=u64::MAX)?;
    let n = parameters.n(if seed.is_some() { MAX_RANDOM } else { MAX_BUILT })?;
    Ok(Request::Build(BuildRequest {
        n,
        s: parameters.number("s", 0..=n - 1)?,
        seed,
        shows_plain: parameters.flag("plain")?,
        was_too_large_to_list: parameters.0.get("from") == Some("solutions"),
    }))
}

fn tour(mut parameters: Parameters) -> Result<Request, Refusal> {
    let size = parameters.board(knight::MAX_SIDE)?;
    Ok(Request::Tour(TourRequest {
        size,
        start: parameters.start(size)?,
        ending: if parameters.flag("closed")? { Ending::Closed } else { Ending::Open },
        at: parameters.number("at", 1..=size.area())?,
    }))
}

fn knight_steps(mut parameters: Parameters) -> Result<Request, Refusal> {
    let size = parameters.board(knight::MAX_SEARCHED_SIDE)?;
    let (start, method) = (parameters.start(size)?, parameters.choice("method", &METHOD_NAMES)?.unwrap_or(0));
    let subject = Subject::Knight(size, start, METHODS[method]);
    Ok(Request::Steps(StepsRequest { subject, target: parameters.step()? }))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Set FUZZ_ROUNDS for a longer run.
    #[test]
    fn any_address_is_refused_or_rewritten_as_one_that_means_the_same() {
        let names: Vec<&str> =
            "n board n board at distinct threads s seed step start closed method queens blocked moves"
                .split(' ')
                .collect();
        let bits: Vec<&str> = "8~8~1~0~64~b3~a1,~(2|3)~x~,~ ~.~-~^~e~%~%FF~%00~&~=~?~#~é~８~found~pruned~zzzzzzzzzzzzzzz~18446744073709551615".split('~').collect();
        let (mut random, mut accepted) = (fastrand::Rng::with_seed(7), 0);
        for _ in 0..std::env::var("FUZZ_ROUNDS").map_or(5000, |rounds| rounds.parse().unwrap()) {
            let mut hash = format!("#{}?n=8&board=8", random.choice(Page::ALL).unwrap().path());
            for _ in 0..random.usize(1..4) {
                hash += &format!("&{}=", random.choice(&names).unwrap());
                (0..random.usize(..4)).for_each(|_| hash += *random.choice(&bits).unwrap());
            }
            let (mut address, _) = Address::parse(&hash);
            if let Ok(request) = Request::read(&mut address) {
                assert_eq!(Request::read(&mut Address::parse(&address.to_string()).0), Ok(request), "{hash}");
                accepted += 1;
            }
        }
        assert!(accepted > 250, "{accepted}");
    }
}

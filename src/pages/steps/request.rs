use crate::request::{Address, Parameters, Refusal};
use maths::board::{Size, Square};
use maths::knight::{MAX_SEARCHED_SIDE, Method};
use maths::timeline::Target;

pub const KNIGHT_PATH: &str = "/knight/steps";
const MAX_QUEENS: u64 = 16;

/// The first is the default.
pub const METHODS: [Method; 3] = [Method::Backtracking, Method::Pruned, Method::Warnsdorff];
pub const METHOD_NAMES: [&str; 3] = ["backtracking", "pruned", "warnsdorff"];

/// The search that is watched.
#[derive(Clone, Copy)]
pub enum Subject {
    Queens { n: usize },
    Knight { size: Size, start: Square, method: Method },
}

impl Subject {
    /// For the names of its files.
    pub fn file_stem(self) -> String {
        match self {
            Self::Queens { n } => format!("queens-{n}"),
            Self::Knight { size, start, method } => {
                let index = METHODS.iter().position(|&other| other == method).unwrap_or_default();
                format!("knight-{size}-{start}-{}", METHOD_NAMES[index])
            }
        }
    }
}

pub struct StepsRequest {
    pub subject: Subject,
    pub target: Target,
}

impl StepsRequest {
    pub fn read_queens(parameters: &mut Parameters) -> Result<Self, Refusal> {
        let n = parameters.n(MAX_QUEENS)? as usize;
        Ok(Self { subject: Subject::Queens { n }, target: parameters.step()? })
    }

    pub fn read_knight(parameters: &mut Parameters) -> Result<Self, Refusal> {
        let size = parameters.board(MAX_SEARCHED_SIDE)?;
        let start = parameters.start(size)?;
        let method = METHODS[parameters.choice("method", &METHOD_NAMES)?.unwrap_or(0)];
        Ok(Self { subject: Subject::Knight { size, start, method }, target: parameters.step()? })
    }
}

/// `method` is an index into [`METHODS`].
pub fn knight_address(size: Size, start: Square, method: usize) -> Address {
    Address::new(KNIGHT_PATH).with("board", size).with("start", start).with("method", METHOD_NAMES[method])
}

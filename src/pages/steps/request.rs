//! Reads the addresses of the Steps pages.

use super::lesson::Lesson;
use crate::pages::shared::stepping::config::{
    BACKTRACKING, KNIGHT_METHODS, Methods, QUEENS_METHODS, SearchConfig,
};
use crate::pages::shared::tour_spec::Editor;
use maths::knight::{Holes, MAX_SEARCHED_SIDE, MoveOrder};
use maths::queens::Givens;
use maths::queens::steps::{MAX_SEED, MAX_STEPPED};
use maths::stepping::Target;
use requests::{Parameters, Refusal};

const DEFAULT_SEED: u64 = 1;

pub struct StepsRequest {
    pub config: SearchConfig,
    pub target: Target,
    pub lesson: Lesson,
    /// The editor for the knight's holes. The queens have none.
    pub editor: Option<Editor>,
}

impl StepsRequest {
    pub fn read_queens(parameters: &mut Parameters) -> Result<Self, Refusal> {
        let givens = Givens::of(&parameters.queens_position(MAX_STEPPED as u64)?);
        let method = read_method(parameters, &QUEENS_METHODS)?;
        if method == BACKTRACKING {
            parameters.set("method", None);
        }
        let seed = parameters.number("seed", 0..=MAX_SEED)?.unwrap_or(DEFAULT_SEED);
        Self::read_rest(parameters, SearchConfig::Queens { givens, method, seed }, None)
    }

    pub fn read_knight(parameters: &mut Parameters) -> Result<Self, Refusal> {
        let spec = parameters.board_with_holes(MAX_SEARCHED_SIDE)?;
        let given_start = parameters.end_of(&spec, "start")?;
        let start = given_start.unwrap_or_else(|| spec.first_of_commoner_colour());
        // On a board with holes, a default start stays out of the address, so that it adapts as holes are drawn.
        let stated_start = given_start.or(spec.holes().is_empty().then_some(start));
        parameters.set("start", stated_start.map(|start| start.to_string()));
        let (size, holes) = (spec.size, Holes::new(spec.size, spec.holes()));
        let method = read_method(parameters, &KNIGHT_METHODS)?;
        let order = parameters.move_order()?.unwrap_or(MoveOrder::TEXTBOOK);
        let editor =
            Editor { needs_start: true, ..Editor::read(parameters, spec.with_ends(stated_start, None))? };
        Self::read_rest(parameters, SearchConfig::Knight { size, holes, start, method, order }, Some(editor))
    }

    /// Reads the parameters that both variants share: the step and the lesson.
    fn read_rest(
        parameters: &mut Parameters,
        config: SearchConfig,
        editor: Option<Editor>,
    ) -> Result<Self, Refusal> {
        let target = parameters.step()?;
        let lesson = Lesson::read(config.variant(), parameters)?;
        Ok(Self { config, target, lesson, editor })
    }
}

fn read_method<M: Copy>(parameters: &mut Parameters, methods: &Methods<M>) -> Result<M, Refusal> {
    Ok(methods.all[parameters.choice("method", methods.names)?.unwrap_or(methods.default_index)])
}

//! Gives the verdict on all the candidates of a text. This is step 5 of the check.

mod batch;
mod missing;
mod missing_tours;
mod single;

use super::candidates::{self, Group, Shape};
use super::data::Data;
use super::notations::{self, Candidate};
use super::source::Source;
use super::tokens::Token;
use super::{Assumptions, Counting, Doubt, Grade, Judged, MAX_CHECKED, Reason, Report, Unreadable};
use maths::board::Size;

/// The largest number of values in one list: a step number and two coordinates for each piece, and for the
/// return to the start.
const MOST_VALUES_OF_A_LIST: usize = 3 * (MAX_CHECKED as usize + 1);

/// Judges the data of a text. If it has answers in several shapes, one shape gets the verdict and the others
/// are left out.
pub fn on_text(
    source: &Source,
    mut data: Data,
    assumed: &Assumptions,
    progress: &mut dyn FnMut(f64),
) -> Result<Report, Unreadable> {
    let mut left_out = std::mem::take(&mut data.left_out);
    let context = Candidate {
        values: &data.values,
        source,
        assumed,
        usual_counting: usual_counting(source, Shape::Pairs, &[&data.values]),
        declared_size: data.declared_side.filter(|&side| side > 0).map(|side| Size::square(side as u64)),
        common_size: None,
        is_table: data.header.is_some(),
    };
    if let Some(instance) = data.instance {
        let answer = single::answer(&context, notations::instance(&context, instance)?);
        return Ok(Report { judged: Judged::One(answer), left_out });
    }
    let groups = candidates::groups(source, &data, assumed.variant, &mut left_out);
    let verdicts: Vec<Judged> =
        groups.iter().map(|group| on_group(context, group, progress)).collect::<Result<_, _>>()?;

    // Of the shapes in which the same solutions are printed, the one with a fault needs the verdict most.
    let weight = |(judged, group): &(Judged, &Group)| {
        let grade = judged.grade();
        (grade == Grade::Wrong, grade == Grade::Right, group.candidates.len(), group.shape == Shape::Drawing)
    };
    let (mut judged, chosen) = verdicts.into_iter().zip(&groups).max_by_key(weight).ok_or(Reason::Nothing)?;
    for other in groups.iter().filter(|group| group.shape != chosen.shape) {
        other.candidates.iter().for_each(|values| left_out.note_lines_of(source, values));
    }
    if let Judged::One(answer) = &mut judged
        && answer.grade == Grade::Wrong
        && data.has_lost_its_tens()
    {
        answer.doubt = Some(Doubt::ZerosCutOff);
    }
    Ok(Report { judged, left_out })
}

/// Judges the candidates of one shape, as a single answer or as a batch.
fn on_group(
    context: Candidate,
    Group { shape, candidates }: &Group,
    progress: &mut dyn FnMut(f64),
) -> Result<Judged, Unreadable> {
    if *shape != Shape::Drawing && candidates.iter().any(|values| values.len() > MOST_VALUES_OF_A_LIST) {
        return Err(Reason::TooLarge.into());
    }
    let notations = notations::notations(context.assumed.variant, *shape);
    let context = Candidate { usual_counting: usual_counting(context.source, *shape, candidates), ..context };
    match candidates[..] {
        [values] => single::judge(&Candidate { values, ..context }, &notations).map(Judged::One),
        _ => batch::judge(Candidate { declared_size: None, ..context }, candidates, &notations, progress)
            .map(Judged::Several),
    }
}

/// Returns counting from 0 if at least half of the candidates have a 0, and otherwise counting from 1.
fn usual_counting(source: &Source, shape: Shape, candidates: &[&[Token]]) -> Counting {
    let is_zero = |value: &Token| {
        value.number() == Some(0) || shape == Shape::DigitString && source.of(value).contains('0')
    };
    let with_zero = candidates.iter().filter(|values| values.iter().any(is_zero)).count();
    if with_zero * 2 >= candidates.len() { Counting::FromZero } else { Counting::FromOne }
}

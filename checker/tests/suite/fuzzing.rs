//! Tests the checker on texts that are damaged at random.

use super::pairs;
use super::printing::random_text;
use super::{report, rounds};
use checker::{Answer, Grade, Judged};
use maths::Variant;
use maths::board::Position;

const SEEDS: [&str; 4] =
    ["column,row\n1,2\n2,4", "position,columns\n1,1", "letting n = 5\nletting blocks = [[1,2]]", ""];
/// The pieces of text that are spliced in, separated by `~`.
const FRAGMENTS: &str = "0~1~2~7~-1~2147483647~-2147483648~99999999999~1e5~a~zzzzz~a1~Q~.~-~_~,~;~ ~\t~\n~\n\n~\r~(~)~[~]~{~|~/~\"~'~=~:~->~\
    n~♛~é~\u{fe0f}~\u{feff}~\u{1b}[~#~row~x,y\n~,00~None~True~init = [[~1 2 3 4\n";

fn is_solved(variant: Variant, Position { size, pieces, .. }: &Position) -> bool {
    let squares = pairs(pieces);
    let is_safe = |index: usize| squares[..index].iter().all(|&other| !oracle::attack(other, squares[index]));
    match variant {
        Variant::Queens => squares.len() as u64 == size.rows() && (0..squares.len()).all(is_safe),
        Variant::Knight => oracle::is_tour(size.columns(), size.rows(), &squares),
    }
}

#[test]
fn no_text_makes_the_checker_panic_or_leave_the_board_or_call_a_wrong_board_right() {
    let fragments: Vec<&str> = FRAGMENTS.split('~').collect();
    let mut random = fastrand::Rng::with_seed(80);
    for _ in 0..rounds(6000) {
        let variants = [Variant::Queens, Variant::Knight];
        let seed = if random.u8(..5) == 0 {
            random.choice(SEEDS).unwrap().into()
        } else {
            random_text(random.choice(variants).unwrap(), &mut random)
        };
        let mut text: Vec<char> = seed.chars().collect();
        for _ in 0..random.usize(1..8) {
            let (start, longest) = (random.usize(..=text.len()), random.choice([4, 4, 400]).unwrap());
            text.splice(
                start..text.len().min(start + random.usize(..longest)),
                random.choice(&fragments).unwrap().chars(),
            );
        }
        let (text, variant) = (String::from_iter(text), random.choice(variants).unwrap());
        let result = std::panic::catch_unwind(|| report(variant, &text))
            .unwrap_or_else(|_| panic!("{variant:?} {text:?}"));
        let answers: Vec<Answer> = match result.map(|report| report.judged) {
            Ok(Judged::One(answer)) => vec![answer],
            Ok(Judged::Several(batch)) => batch.examples.into_iter().map(|example| example.answer).collect(),
            Err(_) => Vec::new(),
        };
        for Answer { position, grade, .. } in answers {
            assert!(
                position.pieces.iter().chain(&position.blocked).all(|&square| position.size.contains(square)),
                "{text:?}"
            );
            assert!(grade != Grade::Right || is_solved(variant, &position), "{text:?}");
        }
    }
}

//! Holds the suites that every counter and both methods pass. The probe runs them in WebAssembly too.

use maths::queens::count::{Counter, Engines, Method, PlainCounter, Plan, Queen, Remainder, Tally, Tickets};

pub fn assert_published(tally: Tally, n: usize) {
    assert_eq!(
        [tally.all, tally.fundamental(n), tally.half_turn, tally.quarter_turn],
        oracle::published(n),
        "n = {n}"
    );
}

pub fn check_methods(engines: &mut Engines, largest_n: usize) {
    for method in Method::ALL {
        for n in 1..=largest_n {
            let plan = Plan::by(method, n);
            assert_published(engines.tally(plan, 0..plan.items()), n);
        }
    }
}

pub fn check(counter: &mut dyn Counter) {
    // Scattered queens leave every pattern of gaps, and on boards beyond 16 they need the wide lanes.
    let (mut random, mut solutions) = (fastrand::Rng::with_seed(8), 0);
    for _ in 0..400 {
        let n = random.u32(4..=27);
        let (mut queens, wanted) = (Vec::new(), n.saturating_sub(random.u32(0..=12)));
        for _ in 0..2000 {
            let new = (random.u32(..n), random.u32(..n));
            let is_safe = |&(row, column): &(u32, u32)| {
                !oracle::attack((row.into(), column.into()), (new.0.into(), new.1.into()))
            };
            if queens.len() < wanted as usize && queens.iter().all(is_safe) {
                queens.push(new);
            }
        }
        let expected = oracle::completions(
            n.into(),
            &queens.iter().map(|&(row, column)| (column.into(), row.into())).collect::<Vec<_>>(),
            &[],
        );
        let queens: Vec<Queen> = queens.into_iter().map(|(row, column)| Queen { row, column }).collect();
        assert_eq!(
            counter.count(&Remainder::after(n as usize, &queens).unwrap()),
            expected,
            "n = {n} with {queens:?}"
        );
        solutions += expected;
    }
    assert!(solutions > 1000);
    let tickets = Tickets::new(21);
    assert_eq!(tickets.tally(0..300, counter), tickets.tally(0..300, &mut PlainCounter));
}

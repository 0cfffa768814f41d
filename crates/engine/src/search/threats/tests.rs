//! The prover's proofs, against a checker that knows only the rules and tries every legal defence.

use std::collections::HashMap;

use tictac_rules::{DIRECTIONS, Mark, Outcome, Ply, Position, Rules, Square, Variant};

use crate::budget::Budget;
use crate::search::tests::exact;
use crate::search::{Knowledge, Search};
use crate::testing::{GOMOKU, nodes, position};
use crate::{Engine, Level, Rating, Value};

/// It takes the attacker's moves from the prover, and believes nothing else that the prover says.
struct Checker {
    search: Search,
    attacker: Mark,
    /// The positions that have been shown to be won, and the moves that won them.
    won: HashMap<Position, Square>,
    /// The chain of fours that won last. Most defences do nothing about it.
    chain: Vec<Square>,
}

/// The squares on which the last move threatens to win.
fn threatened(position: &Position, last: Square, mark: Mark) -> Vec<Square> {
    let near = DIRECTIONS.into_iter().flat_map(|(right, down)| (-4..=4).map(move |n| (n * right, n * down)));
    let free = near
        .filter_map(|step| position.rules().step(last, step))
        .filter(|&square| position.mark(square).is_none());
    free.filter(|&square| !position.lines_through(square, mark).is_empty()).collect()
}

/// The replies to a four that do not lose at once. In renju the block may be forbidden, and in caro an end may be closed.
fn replies(position: &Position, four: Square) -> Vec<Square> {
    let attacker = position.turn().other();
    let gap = threatened(position, four, attacker)[0];
    let ends = position.lines_through(gap, attacker)[0].beyond().into_iter().flatten();
    let holds = |&reply: &Square| {
        position.check(reply).is_ok() && threatened(&position.after(reply), four, attacker).is_empty()
    };
    ends.chain([gap]).filter(holds).collect()
}

impl Checker {
    fn new(rules: Rules, attacker: Mark) -> Self {
        let search = Search::new(rules, Knowledge { bytes: 8 << 20, ..Knowledge::SHIPPED }, 0);
        Self { search, attacker, won: HashMap::new(), chain: Vec::new() }
    }

    /// Whether the last chain of fours wins again after the defender's move, each four being met by its block.
    fn chain_wins(&self, position: &Position, mut defence: Square) -> bool {
        let mut position = position.clone();
        for &four in &self.chain {
            let mut dangers = threatened(&position, defence, self.attacker.other());
            dangers.retain(|&danger| danger != four);
            if position.play(four).is_err() || position.outcome().is_some() {
                return position.outcome() == Some(Outcome::Won(self.attacker));
            }
            if !dangers.is_empty() || threatened(&position, four, self.attacker).is_empty() {
                return false;
            }
            let [block] = replies(&position, four)[..] else { return replies(&position, four).is_empty() };
            (position, defence) = (position.after(block), block);
        }
        false
    }

    /// Whether the attacker, who is to move, wins.
    fn wins(&mut self, position: &Position) -> bool {
        if position.outcome().is_some() || self.won.contains_key(position) {
            return position.outcome().is_none();
        }
        let Some(proof) = self.search.prove(position, Budget::new(&nodes(100_000), 1.0)) else {
            return false;
        };
        let next = position.after(proof.best);
        let blocks = threatened(&next, proof.best, self.attacker);
        let wins = match (next.outcome(), blocks.first()) {
            (Some(outcome), _) => {
                self.chain = vec![proof.best];
                outcome == Outcome::Won(self.attacker)
            }
            _ if !next.completing_moves(next.turn()).is_empty() => false,
            (None, Some(_)) => {
                self.chain.clear();
                let wins = replies(&next, proof.best).into_iter().all(|reply| {
                    self.won.remove(&next.after(reply));
                    self.wins(&next.after(reply))
                });
                self.chain.insert(0, proof.best);
                wins
            }
            (None, None) => {
                (!next.can_pass() || self.wins(&next.after(Ply::Pass)))
                    && next.legal_moves().into_iter().all(|defence| {
                        let after = next.after(defence);
                        self.chain_wins(&after, defence) || self.wins(&after)
                    })
            }
        };
        if wins {
            self.won.insert(position.clone(), proof.best);
        }
        wins
    }
}

#[test]
fn every_proof_in_games_between_weak_players_holds_against_every_defence() {
    let (mut proofs, mut with_threes) = (0, 0);
    let (small, large) = (Rules::new(9, 9, 5).unwrap(), Rules::new(12, 12, 5).unwrap());
    let caro = large.with_variant(Variant::Caro).unwrap();
    for (seed, rules) in (0..).zip([small, exact(10, 10), large, caro, Rules::of(Variant::Renju)]) {
        let (mut engine, mut checkers) =
            (Engine::new(seed), [Mark::X, Mark::O].map(|mark| Checker::new(rules, mark)));
        for _ in 0..14 {
            let mut position = Position::new(rules);
            while let Some(square) = engine.choose(&position, Level::Hard, &|| 0.0) {
                let checker = &mut checkers[position.turn() as usize];
                if let Some(proof) = checker.search.prove(&position, Budget::new(&nodes(1000), 1.0)) {
                    assert!(checker.wins(&position), "{position:?}");
                    let is_four =
                        !threatened(&position.after(proof.best), proof.best, position.turn()).is_empty();
                    (proofs, with_threes) = (proofs + 1, with_threes + usize::from(!is_four));
                    break;
                }
                position = position.after(square);
            }
        }
    }
    assert!(proofs > 50 && with_threes > 24, "{proofs}, {with_threes}");
}

#[test]
fn a_double_three_wins_unless_a_counter_four_can_break_it() {
    let prove =
        |moves| Engine::new(1).prove(&position(GOMOKU, moves), &nodes(20_000)).map(|proof| proof.rating);
    assert!(matches!(prove("f8 a1 g8 o1 h6 a15 h7 o15"), Some(Rating::Proven(Value::Win(3..)))));
    // Whatever threat X starts with, O wins first by fours.
    assert_eq!(prove("f8 b2 g8 c2 h6 d2 h7 e3 a2 e4"), None);
}

#[test]
fn under_exact_five_a_four_that_leads_to_six_is_none() {
    let moves = "a1 o15 d1 m15 e1 a15 f1 o8 i1 a8";
    let wins_in =
        |rules| Engine::new(1).prove(&position(rules, moves), &nodes(5000)).map(|proof| proof.rating);
    assert_eq!([GOMOKU, exact(15, 15)].map(wins_in), [Some(Rating::Proven(Value::Win(2))), None]);
}

#[test]
fn no_proof_from_one_rule_is_claimed_under_another() {
    let win = |variant, moves| {
        let proof =
            Engine::new(1).prove(&position(GOMOKU.with_variant(variant).unwrap(), moves), &nodes(5000));
        proof.map(|proof| proof.rating)
    };
    let in_two = Some(Rating::Proven(Value::Win(2)));
    // Black's two fours on h8 are a foul.
    let two_fours = "e8 d8 f8 h4 g8 o1 h5 m1 h6 a15 h7 o15";
    assert_eq!(
        [Variant::Classic, Variant::Renju].map(|variant| win(variant, two_fours) == in_two),
        [true, false]
    );
    // White's four can be stopped only on h8, which makes two threes.
    let trap = "f8 e5 g8 f6 h9 g7 h10 o1 d4";
    assert_eq!([Variant::Classic, Variant::Renju].map(|variant| win(variant, trap)), [None, in_two]);
    // With c8 and j8 taken, e8 to h8 come to a five that one stone can close.
    let closed = "e8 c8 f8 j8 g8 a1";
    assert_eq!([Variant::Exact, Variant::Caro].map(|variant| win(variant, closed)), [in_two, None]);
}

#[test]
fn a_win_by_fours_is_found_however_unlikely_its_first() {
    let position = position(GOMOKU, "d2 f3 e5 g5 c5 f6 e7 f5 f2 e3 d6 f8 f4 g3 d3 h3 i3 g2");
    assert!(Checker::new(GOMOKU, Mark::X).wins(&position));
    let rating = Engine::new(1).analyse(&position, &nodes(5000)).analysis.rating;
    assert!(matches!(rating, Rating::Proven(Value::Win(_))), "{rating:?}");
}

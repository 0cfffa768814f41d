//! Grading the moves of a game. It works back from the end, since what is known of a later position sheds light on the
//! one before. All its work is counted in positions, so the same game gets the same grades.

use tictac_engine::{Analysis, Rating};
use tictac_rules::{Ply, Square};

use crate::analyses::Need;
use crate::mistake::explain;
use crate::{Analyses, Mistake, shapes};

// Searches are measured in thousands of positions. A glance is short, a look is longer, and a check is the longest.
const LOOK: u16 = 200;

/// The check that a better move must pass. It shrinks a step once the mistake that decided the game is found, and a step
/// once the review has used its allowance. No look is longer than the check.
const CHECKS: [u16; 3] = [1000, LOOK, 60];
const ALLOWANCE: u32 = 3200;

/// A hidden win is rare where a look rates the opponent below this, so half a check will do there.
const DANGEROUS: i16 = 1000;

/// A move that is rated this low at a glance is not worth a look.
const HOPELESS: i16 = -4500;

/// After so many other moves have failed their check, the move that was played counts as probably the best.
const TRIES: usize = 3;

type Rated = Vec<(Square, Rating)>;

/// One move, rated for the side that made it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grade {
    /// The best that was to be had.
    pub before: Analysis,
    pub after: Rating,
    /// Present if the move made the result worse.
    pub mistake: Option<Mistake>,
    /// The moves that have been looked at and are no better, the one that was played among them.
    pub failed: Rated,
    /// False while a look that it depends on has no answer, so that it may still change.
    pub is_settled: bool,
}

impl Grade {
    pub fn is_proven(&self) -> bool {
        self.before.rating.is_proven() && self.after.is_proven()
    }
}

/// A grade for each move, or `None` where the engine has not got to it yet.
pub fn grades(analyses: &mut Analyses, moves: &[Ply]) -> Vec<Option<Grade>> {
    let mut grades = vec![None; moves.len()];
    let mut grader = Grader { analyses, check: CHECKS[0], used: 0, has_blamed: false, is_settled: true };
    let mut next = grader.end(moves);
    for index in (0..moves.len()).rev() {
        // This is asked even if it cannot be used yet, so that the progress counts it.
        let glance = grader.analyses.glance(&moves[..index], &[]);
        grades[index] =
            next.zip(glance).and_then(|(next, glance)| grader.grade(&moves[..=index], glance, next));
        next = grades[index].as_ref().map(|grade| Next {
            rating: grade.before.rating,
            best: Some(grade.before.best),
            is_checked: grade.mistake.is_some(),
        });
    }
    grades
}

/// How the opponent stands after a move. At the end of the game, there is no best reply.
#[derive(Clone, Copy)]
struct Next {
    rating: Rating,
    best: Option<Square>,
    /// Whether the rating rests on more than a glance.
    is_checked: bool,
}

struct Grader<'a> {
    analyses: &'a mut Analyses,
    /// The size of a check for the move that is being graded.
    check: u16,
    /// The thousands of positions that looks and checks have used. Those that find a proof end early, and are not counted.
    used: u32,
    /// Whether a later move has been found to be a mistake.
    has_blamed: bool,
    /// Whether every look and check so far has its answer.
    is_settled: bool,
}

impl Grader<'_> {
    /// A game that was given up has no result to start from, so its last position gets a long look.
    fn end(&mut self, moves: &[Ply]) -> Option<Next> {
        if let Some(rating) = self.analyses.ending(moves) {
            return Some(Next { rating, best: None, is_checked: true });
        }
        let glance = self.analyses.glance(moves, &[])?;
        let Analysis { rating, best } = self.search(moves, 2 * LOOK, &[], glance);
        Some(Next { rating: rating.rounded(), best: Some(best), is_checked: true })
    }

    /// Grades the last of the moves, given a `glance` at the position before it.
    fn grade(&mut self, moves: &[Ply], glance: Analysis, next: Next) -> Option<Grade> {
        let (&played, earlier) = moves.split_last()?;
        self.check = CHECKS[usize::from(self.has_blamed) + usize::from(self.used >= ALLOWANCE)];

        let after = self.rate_played(moves, played, glance, next);
        let legal = played.square().filter(|&square| self.analyses.position(earlier).check(square).is_ok());
        let mut failed = Vec::from_iter(legal.map(|square| (square, after)));
        let before = match legal {
            Some(_) => self.best_available(earlier, glance, &mut failed)?,
            None => self.best_square(earlier, glance),
        };

        let is_mistake = played != before.best && after.side() < before.rating.side();
        if is_mistake && after.side() < 0 {
            // This is asked for the proof that it may find, which then stands in for the glance there.
            self.look_at_reply(moves, next);
        }
        self.has_blamed |= is_mistake;
        let explain = || explain(&self.analyses.position(earlier), played, before, next.rating, next.best);
        let mut mistake = is_mistake.then(explain);
        mistake
            .iter_mut()
            .filter(|mistake| mistake.cause.is_reply())
            .for_each(|mistake| _ = self.pass_forced_blocks(moves, mistake));
        Some(Grade { before, after, mistake, failed, is_settled: self.is_settled })
    }

    /// A reply that only blocks a four explains nothing, so best play is followed until one does more.
    fn pass_forced_blocks(&mut self, moves: &[Ply], mistake: &mut Mistake) -> Option<()> {
        let (mut line, mut reply) = (moves.to_vec(), mistake.threat.square);
        while shapes::is_mere_block(&self.analyses.position(&line), reply) {
            for _ in 0..2 {
                line.push(reply.into());
                self.analyses.ending(&line).is_none().then_some(())?;
                reply = self.analyses.glance(&line, &[])?.best;
            }
        }
        let delay: Vec<_> = line[moves.len()..].iter().filter_map(|ply| ply.square()).collect();
        (!delay.is_empty()).then(|| mistake.move_on(delay, &self.analyses.position(&line), reply))
    }

    /// Step 1: what the move that was played is worth. Mostly that is how the opponent stands after it, turned round.
    fn rate_played(&mut self, moves: &[Ply], played: Ply, glance: Analysis, next: Next) -> Rating {
        let mut after = next.rating.before();
        // A move that seems to throw a win away may only win more slowly.
        if misses_win(glance, played, after) && !next.is_checked {
            after = self.look_at_reply(moves, next).map_or(after, |reply| reply.rating.rounded().before());
        }
        // A proof covers the move that it names, and a proof of a loss covers every move.
        let is_covered = glance.rating.is_proven() && (played == glance.best || glance.rating.side() < 0);
        if is_covered && !after.is_proven() { glance.rating } else { after }
    }

    /// Step 2: the best move that was to be had. `failed` begins with the one that was played.
    fn best_available(&mut self, moves: &[Ply], glance: Analysis, failed: &mut Rated) -> Option<Analysis> {
        let (played, after) = failed[0];
        let is_proven_win = after.is_proven() && after.side() > 0;
        if is_proven_win && after.merit() > glance.rating.merit() {
            Some(Analysis { rating: after, best: played })
        } else if glance.rating.is_proven() {
            Some(glance)
        } else if after.side() < 0 || misses_win(glance, played.into(), after) {
            self.find_better(moves, failed)
        } else if after.side() == 0 && played != glance.best && glance.rating.merit() > after.merit() {
            // The result is the same, so the glance's move is only preferred, and needs no check.
            Some(glance)
        } else {
            // Even if the move is proven to tie, another might have won.
            Some(Analysis { rating: Rating::Estimate(after.merit()), best: played })
        }
    }

    /// In place of step 2, after a pass or a foul.
    fn best_square(&mut self, moves: &[Ply], glance: Analysis) -> Analysis {
        let Analysis { rating, best } = self.look(moves, &[], glance);
        Analysis { rating: rating.rounded(), best }
    }

    /// Step 3, if the move may have changed the result: checks the best of the other moves, one at a time, until one has a
    /// better result. Each that does not joins `failed`.
    fn find_better(&mut self, moves: &[Ply], failed: &mut Rated) -> Option<Analysis> {
        let (result, legal) = (failed[0].1.side(), self.analyses.position(moves).legal_moves().len());
        while failed.len() <= TRIES && failed.len() < legal {
            let Analysis { rating, best } = self.best_untried(moves, failed)?;
            if rating.rounded().side() <= result {
                return none_better(failed, Some(rating), true);
            }
            let rating = if rating.is_proven() { rating } else { self.check_move(moves, best)? };
            if rating.side() > result {
                // One move can prove a win, but not that a tie is the best there is.
                let rating = if rating.side() > 0 { rating } else { Rating::Estimate(rating.merit()) };
                return Some(Analysis { rating, best });
            }
            failed.push((best, rating));
        }
        none_better(failed, None, failed.len() == legal)
    }

    fn best_untried(&mut self, moves: &[Ply], failed: &Rated) -> Option<Analysis> {
        let tried: Vec<_> = failed.iter().map(|&(square, _)| square).collect();
        let glance = self.analyses.glance(moves, &tried)?;
        Some(if glance.rating.merit() > HOPELESS { self.look(moves, &tried, glance) } else { glance })
    }

    /// The rating of a move, from the position that it leads to. The full check is made only if a look leaves it open.
    fn check_move(&mut self, moves: &[Ply], square: Square) -> Option<Rating> {
        let moves = &[moves, &[square.into()]].concat();
        if let Some(rating) = self.analyses.ending(moves).or_else(|| self.analyses.implied(moves)) {
            return Some(rating.before());
        }
        let glance = self.analyses.glance(moves, &[])?;
        let mut reply = self.look(moves, &[], glance);
        if self.check > LOOK && reply.rating.rounded().side() == 0 {
            let check = if reply.rating.merit() < DANGEROUS { self.check / 2 } else { self.check };
            reply = self.search(moves, check, &[], reply);
        }
        Some(reply.rating.before().rounded())
    }

    fn look_at_reply(&mut self, moves: &[Ply], next: Next) -> Option<Analysis> {
        Some(self.look(moves, &[], Analysis { rating: next.rating, best: next.best? }))
    }

    fn look(&mut self, moves: &[Ply], except: &[Square], so_far: Analysis) -> Analysis {
        self.search(moves, self.check.min(LOOK), except, so_far)
    }

    /// What is known `so_far` stands in until the engine answers. It does all the glances first, for a quick outline.
    fn search(&mut self, moves: &[Ply], thousands: u16, except: &[Square], so_far: Analysis) -> Analysis {
        if so_far.rating.is_proven() {
            return so_far;
        }
        let found = self.analyses.study(moves, thousands, except, Need::CanWait);
        self.is_settled &= found.is_some();
        let analysis = found.unwrap_or(so_far);
        self.used += if analysis.rating.is_proven() { 0 } else { thousands.into() };
        analysis
    }
}

/// Whether a glance saw a win by another move, and the one that was played leaves the game open.
fn misses_win(glance: Analysis, played: Ply, after: Rating) -> bool {
    played != glance.best && glance.rating.rounded().side() > 0 && after.side() == 0
}

/// The verdict when no move beats the one that was played. `untried` rates the best of those that have not `failed`. It is
/// a proof only if the ratings cover every move and are all proven.
fn none_better(failed: &Rated, untried: Option<Rating>, covers_all: bool) -> Option<Analysis> {
    let mut ratings = failed.iter().map(|&(_, rating)| rating).chain(untried);
    let best = ratings.clone().max_by_key(|rating| rating.merit())?;
    let is_proven = covers_all && ratings.all(Rating::is_proven);
    let rating = if is_proven { best } else { Rating::Estimate(best.merit()).rounded() };
    Some(Analysis { rating, best: failed[0].0 })
}

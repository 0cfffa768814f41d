//! Your mistakes. Games are looked through only while Learn is open, so this can never slow a game.

use std::collections::BTreeMap;

use tictac_coach::{Analyses, blunder};
use tictac_engine::{Answer, Question};
use tictac_model::{Drill, DrillId, Round};

use super::session::Session;
use crate::store::drills::Examined;
use crate::store::order::Job;

/// No more are due on a day when so many have been solved. The rest wait.
const A_DAY: usize = 10;

#[derive(Default)]
pub struct Mistakes {
    pub drills: BTreeMap<DrillId, Drill>,
    /// Whether there may be games left to look through.
    pub is_looking: bool,
    waiting: Vec<Round>,
    /// About the first of those.
    analyses: Option<Analyses>,
}

impl Mistakes {
    pub(super) fn load(&mut self, session: &mut Session) {
        self.is_looking = true;
        session.keeper.ask(Job::Drills);
    }

    pub(super) fn hear(&mut self, Examined { drills, next }: Examined) {
        self.drills.extend(drills.into_iter().map(|drill| (drill.id(), drill)));
        (self.is_looking, self.waiting) = (!next.is_empty(), next);
    }

    /// The freshest first.
    pub fn due(&self, today: u32) -> Vec<DrillId> {
        let mut due: Vec<_> = self.drills.iter().filter(|(_, drill)| drill.is_due(today)).collect();
        due.sort_by_key(|(_, drill)| std::cmp::Reverse(drill.day));
        let solved = self.drills.values().filter(|drill| drill.day == today && drill.solves > 0).count();
        due.into_iter().take(A_DAY.saturating_sub(solved)).map(|(&id, _)| id).collect()
    }

    pub(super) fn question(&self) -> Option<Question> {
        self.analyses.as_ref().filter(|_| !self.waiting.is_empty())?.wanted().cloned()
    }

    pub(super) fn learn(&mut self, question: &Question, answer: &Answer) {
        if let (Some(analyses), Answer::Report(report)) = (&mut self.analyses, answer) {
            analyses.learn(question, report.clone());
        }
    }

    /// Stores what has been found, as soon as there is no more to find without waiting for the engine.
    pub(super) fn advance(&mut self, session: &mut Session) {
        let (mut done, mut found) = (Vec::new(), Vec::new());
        for round in &self.waiting {
            let known = self.analyses.take().filter(|analyses| analyses.suits(&round.game));
            let mut analyses = known.unwrap_or_else(|| Analyses::new(&round.game));
            let drills = examine(round, &mut analyses, session.keeper.device.day(round.changed));
            if analyses.wanted().is_some() {
                self.analyses = Some(analyses);
                break;
            }
            done.push(round.clone());
            found.extend(drills);
        }
        if !done.is_empty() {
            self.waiting.clear();
            session.keeper.ask(Job::Examined(done, found));
        }
    }
}

fn examine(round: &Round, analyses: &mut Analyses, day: u32) -> Vec<Drill> {
    analyses.begin_questions();
    let drill = |index: usize| {
        let lapse = blunder(analyses, &round.game.plies()[..=index])?;
        Some(Drill { game: round.game.line(index), lapse, is_own: true, day, solves: 0 })
    };
    round.own_moves().filter_map(drill).collect()
}

//! What is on the board in one frame.

use super::brush::{Brush, Ink, Shape};
use super::geometry::Geometry;
use crate::app::{App, Aspect, News};
use crate::coach::{Grade, Mistake, Threat};
use crate::rules::{Mark, Square};

const FADE_MILLIS: f32 = 160.0;
/// The time between the moves of a punishment.
const STEP_MILLIS: f32 = 600.0;

pub struct Scene {
    /// From back to front.
    pub shapes: Vec<Shape>,
    /// Whether a later frame will look different.
    pub moving: bool,
}

impl Scene {
    /// `age` is the time in milliseconds since the board last changed.
    pub fn new(app: &App, geometry: Geometry, hovered: Option<Square>, age: f32) -> Self {
        let mut brush = Brush { shapes: Vec::new(), geometry, style: app.session().options.marks };
        brush.board();
        let moving = game(&mut brush, app, age);
        advice(&mut brush, app);

        let turn = app.game().position().turn();
        if let Some(square) = hovered.filter(|&square| app.can_play(square)) {
            brush.frame(square, turn.into(), 0.02);
        }
        if let Some(square) = app.aimed() {
            brush.ghost(square, turn);
        }
        Self { shapes: brush.shapes, moving }
    }
}

/// Returns whether it is still moving.
fn game(brush: &mut Brush, app: &App, age: f32) -> bool {
    let (game, review) = (app.shown(), app.coaching().review.as_ref());
    let count = game.moves().len();
    // The moves from this index on appear one by one: those of a punishment, or else a move just made.
    let first_new = match review {
        Some(review) => review.at + 1,
        None => count - usize::from(app.news() == Some(News::Moved)),
    };
    let age_of = |index: usize| age - (index - first_new) as f32 * STEP_MILLIS;
    let all_shown = count <= first_new || age_of(count - 1) >= 0.0;
    let won = if all_shown { game.winning_lines() } else { Vec::new() };

    for (index, &square) in game.moves().iter().enumerate() {
        let mut opacity = 1.0;
        if !won.is_empty() && !won.iter().any(|line| line.squares().any(|on_line| on_line == square)) {
            opacity = 0.7;
        } else if index >= first_new && age_of(index) < 0.0 {
            break;
        } else if index >= first_new && age_of(index) < FADE_MILLIS {
            // The fade starts well above nothing, so that the move shows in the very first frame.
            opacity = 0.5 + 0.5 * age_of(index) / FADE_MILLIS;
        }
        brush.mark(square, Mark::of_move(index), opacity);
    }
    if let Some(&square) = game.moves().last().filter(|_| won.is_empty() && all_shown) {
        brush.last_move(square, game.position().turn().other(), review.is_some());
    }
    for line in won {
        brush.strike(line, Ink::Text);
    }
    count > first_new && age_of(count - 1) < FADE_MILLIS
}

fn advice(brush: &mut Brush, app: &App) {
    let coaching = app.coaching();
    if let Some(hint) = coaching.hint.as_ref().filter(|_| coaching.shows_square()) {
        draw_threat(brush, &hint.threat, app.game().position().turn());
    }
    let Some(review) = &coaching.review else { return };
    match (review.aspect, review.grade()) {
        (Aspect::Cause, Some(Grade { mistake: Some(Mistake { threat, .. }), .. })) => {
            draw_threat(brush, threat, threat.mark)
        }
        (Aspect::Answer, Some(grade)) => brush.ghost(grade.before.best, Mark::of_move(review.at)),
        _ => {}
    }
}

/// The threat's square as `mover` would take it, and its lines.
fn draw_threat(brush: &mut Brush, threat: &Threat, mover: Mark) {
    brush.ghost(threat.square, mover);
    for &line in &threat.lines {
        brush.strike(line, threat.mark.into());
    }
}

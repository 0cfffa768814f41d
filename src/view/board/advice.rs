//! What the coach draws. It must be understood with no words, so each sign means one thing: a dashed mark is a move
//! that could be made, arrows run along a line to the square that would complete it, a badge judges a move, and a cross
//! forbids one.

use tictac_coach::Threat;
use tictac_model::MarkStyle;
use tictac_rules::{Line, Look, Mark, Reasons, Rules, Square};

use super::brush::Brush;
use super::geometry::Point;
use super::shapes::{Figure, Ink, Paint, circle, towards};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    /// Moves that are not made yet.
    pub ghosts: Vec<(Square, Mark)>,
    pub threats: Vec<Threat>,
    pub badge: Option<(Square, Badge)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Badge {
    Wrong,
    Right,
}

impl Advice {
    /// The threat's square as `mover` would take it, and its lines.
    pub fn add_move(&mut self, threat: Threat, mover: Mark) {
        self.ghosts.push((threat.square, mover));
        self.threats.push(threat);
    }

    /// What the other side is about to do. A move that would only threaten is drawn too.
    pub fn add_danger(&mut self, threat: Threat) {
        self.ghosts.extend((threat.gaps.len() > 1).then_some((threat.square, threat.mark)));
        self.threats.push(threat);
    }

    /// Arrows would cross out the numbers on stones, so there a line is a band under them.
    pub(super) fn draw_under_marks(&self, brush: &mut Brush) {
        if !has_arrows(brush) {
            let lines = self.threats.iter().flat_map(|threat| &threat.lines);
            lines.for_each(|&line| band(brush, line, Ink::X, 0.28));
        }
        self.threats
            .iter()
            .flat_map(|threat| &threat.trap)
            .for_each(|trap| foul(brush, &trap.forbidden.lines));
    }

    pub(super) fn draw(&self, brush: &mut Brush) {
        self.ghosts.iter().for_each(|&(square, mark)| ghost(brush, square, mark));
        for threat in &self.threats {
            let ink = threat_ink(brush, threat.mark);
            let ends = if threat.gaps.is_empty() && !threat.lines.is_empty() {
                &[threat.square]
            } else {
                &threat.gaps[..]
            };
            let is_bare = |end: &&Square| self.ghosts.iter().all(|ghost| ghost.0 != **end);
            ends.iter().filter(is_bare).for_each(|&end| ring(brush, end, ink));
            threat.trap.iter().for_each(|trap| cross(brush, trap.square));
            if has_arrows(brush) {
                threat.lines.iter().for_each(|&line| arrows(brush, line, ends, ink));
            }
        }
        self.badge.inspect(|&(square, verdict)| badge(brush, square, verdict));
    }
}

fn has_arrows(brush: &Brush) -> bool {
    brush.style != MarkStyle::Stones && brush.geometry.rules.profile().look != Look::SmallBoards
}

/// In misère a line is a danger to its own side.
pub fn line_loses(rules: Rules) -> bool {
    rules.profile().reasons == Reasons::Misere
}

fn threat_ink(brush: &Brush, mark: Mark) -> Ink {
    match brush.style {
        _ if line_loses(brush.geometry.rules) => Ink::Alert,
        MarkStyle::Stones => Ink::X,
        MarkStyle::Both | MarkStyle::Colours | MarkStyle::Symbols => mark.into(),
    }
}

/// A width that is a share of the pitch, and bold enough to stand out among hundreds of squares.
fn bold(brush: &Brush, share: f32) -> f32 {
    brush.geometry.stroke(share).max(2.0 * brush.geometry.ratio)
}

pub fn ghost(brush: &mut Brush, square: Square, mark: Mark) {
    let (tile, width) = (brush.geometry.tile(square), bold(brush, 0.035));
    if brush.style == MarkStyle::Stones {
        brush.mark(square, mark, 0.6, 0.9, 1.0);
        return brush.add(
            circle(tile.centre(), brush.geometry.pitch() * 0.48),
            Ink::X,
            1.0,
            Paint::Stroke(width),
        );
    }
    brush.tint(square, mark.into());
    if brush.style == MarkStyle::Colours {
        brush.mark(square, mark, 0.5, 0.5, 1.0);
    } else {
        brush.symbol(square, mark, (mark.into(), 0.7), 1.0, 1.0);
    }
    brush.add(brush.rounded(tile.inset(width / 2.0)), mark.into(), 1.0, Paint::Dashes(width));
}

/// A target on a square that would complete a line.
fn ring(brush: &mut Brush, square: Square, ink: Ink) {
    let (centre, pitch) = (brush.geometry.cell(square).centre(), brush.geometry.pitch());
    let radius = pitch * if has_arrows(brush) { 0.2 } else { 0.3 };
    brush.add(circle(centre, radius), ink, 1.0, Paint::Dashes(bold(brush, 0.03)));
    brush.add(circle(centre, radius * 0.3), ink, 1.0, Paint::Fill);
}

fn band(brush: &mut Brush, line: Line, ink: Ink, opacity: f32) {
    let [from, to] = [line.from, line.to].map(|square| brush.geometry.cell(square).centre());
    brush.add(Figure::Segment(from, to), ink, opacity, Paint::Stroke(brush.geometry.stroke(1.12)));
}

/// The lines that make a point forbidden. They are strong, since the dark theme's red is hardly lighter than its wood.
pub fn foul(brush: &mut Brush, lines: &[Line]) {
    lines.iter().for_each(|&line| band(brush, line, Ink::Alert, 0.5));
}

/// The sign of a forbidden point. Its pale edge shows it on any board.
pub fn cross(brush: &mut Brush, square: Square) {
    let ((x, y), reach) = (brush.geometry.cell(square).centre(), brush.geometry.pitch() * 0.2);
    for (ink, width) in [(Ink::Symbol, 2.0), (Ink::Alert, 1.0)] {
        for across in [-reach, reach] {
            let stroke = Figure::Segment((x - across, y - reach), (x + across, y + reach));
            brush.add(stroke, ink, 1.0, Paint::Stroke(width * bold(brush, 0.09)));
        }
    }
}

/// An arrow between each two squares of the line, clear of their symbols. All point to the first of `ends` on it.
fn arrows(brush: &mut Brush, line: Line, ends: &[Square], ink: Ink) {
    let squares: Vec<_> = line.squares().collect();
    let end = squares.iter().position(|square| ends.contains(square)).unwrap_or(0);
    let centres: Vec<_> = squares.iter().map(|&square| brush.geometry.cell(square).centre()).collect();
    for (index, pair) in centres.windows(2).enumerate() {
        let (from, to) = if index < end { (pair[0], pair[1]) } else { (pair[1], pair[0]) };
        let width = bold(brush, 0.045);
        // A side's own colour needs an edge, to show on that side's squares.
        for (ink, width) in [(Ink::Symbol, 2.0 * width), (ink, width)] {
            for stroke in arrow(from, to, brush.geometry.pitch() * 0.09) {
                brush.add(stroke, ink, 1.0, Paint::Stroke(width));
            }
        }
    }
}

/// The shaft and the two barbs of an arrow over the middle third of the way.
fn arrow(from: Point, to: Point, barb: f32) -> [Figure; 3] {
    let (tail, tip) = (towards(from, to, 0.36), towards(from, to, 0.66));
    let back = towards(tip, from, barb / (tip.0 - from.0).hypot(tip.1 - from.1));
    let (x, y) = (back.0 - tip.0, back.1 - tip.1);
    [tail, (back.0 + y, back.1 - x), (back.0 - y, back.1 + x)].map(|start| Figure::Segment(start, tip))
}

/// An exclamation mark or a tick on a disc, in the square's top right corner.
pub fn badge(brush: &mut Brush, square: Square, verdict: Badge) {
    let (cell, geometry) = (brush.geometry.cell(square), brush.geometry);
    let radius = (geometry.pitch() * 0.15).max(geometry.pitch().min(20.0 * geometry.ratio) * 0.36);
    // On a small square it stands off the corner, clear of the mark.
    let inset = if geometry.pitch() < 5.0 * radius { 0.3 * radius } else { radius };
    let x = (cell.left + cell.width - inset).min(geometry.width - radius);
    let y = (cell.top + inset).max(radius);
    let (ink, strokes) = match verdict {
        Badge::Wrong => (Ink::Alert, [[(0.0, -0.42), (0.0, 0.06)], [(0.0, 0.42), (0.0, 0.43)]]),
        Badge::Right => (Ink::Good, [[(-0.38, 0.03), (-0.1, 0.3)], [(-0.1, 0.3), (0.38, -0.26)]]),
    };
    brush.add(circle((x, y), radius), Ink::Symbol, 1.0, Paint::Fill);
    brush.add(circle((x, y), radius * 0.87), ink, 1.0, Paint::Fill);
    for stroke in strokes {
        let [from, to] = stroke.map(|(across, down)| (x + across * radius, y + down * radius));
        brush.add(Figure::Segment(from, to), Ink::Symbol, 1.0, Paint::Stroke(radius * 0.22));
    }
}

/// Lines through the square from edge to edge, which show where a finger is aiming though it hides the point.
pub fn crosshair(brush: &mut Brush, square: Square) {
    let ((x, y), width, height) =
        (brush.geometry.cell(square).centre(), brush.geometry.width, brush.geometry.height);
    for (from, to) in [((0.0, y), (width, y)), ((x, 0.0), (x, height))] {
        brush.add(Figure::Segment(from, to), Ink::X, 0.7, Paint::Stroke(bold(brush, 0.14)));
    }
}

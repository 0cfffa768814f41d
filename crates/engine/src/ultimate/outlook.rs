//! How one small board stands, taken by itself.

use tictac_rules::THREES;

use super::places::{ALL, CENTRE, Places, completions, has_line};
use super::weights::{Row, dot};

/// The weights for one side of a small board, which depend on whose move it is there.
#[derive(Clone, Copy)]
pub struct Role<'a> {
    pub odds: &'a Row,
    pub worth: &'a Row,
}

/// Pairs hold X's share and then O's.
#[derive(Clone, Copy)]
pub struct Outlook {
    /// How likely each side is to win the board.
    pub chances: [f32; 2],
    /// What the marks are worth to X apart from that, in logits.
    pub worth: f32,
}

/// What is known about one side of a small board, whoever is to move.
pub struct Side {
    traits: Row,
    has_won: bool,
    can_win: bool,
}

impl Side {
    pub fn new(own: Places, other: Places) -> Self {
        let free = ALL & !(own | other);
        let open_lines = |marks| {
            THREES.iter().filter(|&three| three & other == 0 && (three & own).count_ones() == marks).count()
                as u32
        };
        let wins = (completions(own) & free).count_ones();
        let traits = [
            1,
            open_lines(0),
            open_lines(1),
            u32::from(wins > 0),
            u32::from(wins > 1),
            (own & CENTRE).count_ones(),
            own.count_ones(),
            u32::from(wins > 0 && completions(other) & free != 0),
        ];
        Self {
            traits: traits.map(|count| count as f32),
            has_won: has_line(own),
            can_win: has_line(own | free),
        }
    }

    /// The odds that this side wins the board, against nobody's doing so.
    fn odds(&self, role: Role) -> f32 {
        if self.can_win { exp(dot(role.odds, &self.traits)) } else { 0.0 }
    }
}

impl Outlook {
    pub fn new([x, o]: &[Side; 2], [x_role, o_role]: [Role; 2]) -> Self {
        if x.has_won || o.has_won {
            return Self { chances: [x.has_won.into(), o.has_won.into()], worth: 0.0 };
        }
        let (x_odds, o_odds) = (x.odds(x_role), o.odds(o_role));
        let total = 1.0 + x_odds + o_odds;
        let worth = dot(x_role.worth, &x.traits) - dot(o_role.worth, &o.traits);
        Self {
            chances: [x_odds / total, o_odds / total],
            worth: if x.can_win || o.can_win { worth } else { 0.0 },
        }
    }
}

/// Close to `f32::exp`, but smaller, and the same to the last bit on every machine.
fn exp(power: f32) -> f32 {
    (0..6).fold(1.0 + power / 64.0, |root, _| root * root)
}

//! The fixed names by which the page, links and saves refer to choices.

use crate::session::{MarkStyle, Opponent, Side, Stake};
use tictac_engine::{Level, Strength};
use tictac_rules::{Mark, Variant};

/// A choice with a permanent name. Names may be added, but never changed.
pub trait Keyword: Copy + PartialEq + 'static {
    const ALL: &[(Self, &str)];

    fn keyword(self) -> &'static str {
        Self::ALL.iter().find(|entry| entry.0 == self).expect("a keyword").1
    }

    fn from_keyword(keyword: &str) -> Option<Self> {
        Self::ALL.iter().find(|entry| entry.1 == keyword).map(|entry| entry.0)
    }
}

impl Keyword for bool {
    const ALL: &[(Self, &str)] = &[(false, "no"), (true, "yes")];
}

impl Keyword for Mark {
    const ALL: &[(Self, &str)] = &[(Self::X, "x"), (Self::O, "o")];
}

impl Keyword for Variant {
    const ALL: &[(Self, &str)] = &[
        (Self::Classic, "classic"),
        (Self::Misere, "misere"),
        (Self::Vanishing, "vanishing"),
        (Self::Ultimate, "ultimate"),
        (Self::Exact, "exact"),
    ];
}

impl Keyword for Opponent {
    const ALL: &[(Self, &str)] = &[
        (Self::Computer(Level::Easy), "easy"),
        (Self::Computer(Level::Medium), "medium"),
        (Self::Computer(Level::Hard), "hard"),
        (Self::Computer(Level::Best), "best"),
        (Self::Friend, "friend"),
        (Self::Link, "link"),
    ];
}

impl Keyword for Strength {
    const ALL: &[(Self, &str)] = &{
        let [a, b, c, d, e, f, g, h, i, j] = Self::EACH;
        [(a, "1"), (b, "2"), (c, "3"), (d, "4"), (e, "5"), (f, "6"), (g, "7"), (h, "8"), (i, "9"), (j, "10")]
    };
}

impl Keyword for Side {
    const ALL: &[(Self, &str)] =
        &[(Self::Always(Mark::X), "x"), (Self::Always(Mark::O), "o"), (Self::Alternate, "alternate")];
}

impl Keyword for Stake {
    const ALL: &[(Self, &str)] = &[(Self::Unplayed, "unplayed"), (Self::Played, "played")];
}

impl Keyword for MarkStyle {
    const ALL: &[(Self, &str)] = &[
        (Self::Both, "both"),
        (Self::Colours, "colours"),
        (Self::Symbols, "symbols"),
        (Self::Stones, "stones"),
    ];
}

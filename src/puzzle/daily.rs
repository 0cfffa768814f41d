//! The puzzle of the day. A day is a local date, as the number of days since 1 January 1970.

/// The days draw on these puzzles and no others, so adding chapters changes no day's puzzle. They leave out the
/// first four chapters, and are more than a year's worth.
const FIRST: u32 = 61;
const COUNT: u32 = 370;

/// It has no factor in common with [`COUNT`], so every puzzle comes once before any comes again. It is near the
/// golden section of that, so the days of one week come from all over the pack.
const STRIDE: u32 = 141;

pub fn number(day: u32) -> u32 {
    FIRST + day % COUNT * STRIDE % COUNT
}

/// How many days running have had their puzzle solved. Today's may be still to come, and after a journey west,
/// tomorrow's may be done already.
pub fn streak(solved: &[u32], today: u32) -> usize {
    let latest = [today + 1, today, today.saturating_sub(1)].into_iter().find(|day| solved.contains(day));
    latest.map_or(0, |latest| (0..=latest).rev().take_while(|day| solved.contains(day)).count())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    /// 1 January 2027.
    const NEW_YEAR: u32 = 20_819;

    #[test]
    fn no_puzzle_comes_twice_in_any_year() {
        for start in NEW_YEAR..NEW_YEAR + 800 {
            assert_eq!((start..start + 366).map(number).collect::<HashSet<_>>().len(), 366);
        }
    }

    #[test]
    fn a_days_puzzle_never_changes() {
        assert_eq!([0, 1, 2, 365].map(|later| number(NEW_YEAR + later)), [330, 101, 242, 365]);
    }

    #[test]
    fn a_streak_lasts_through_today_and_ends_with_a_missed_day() {
        let solved = [3, 5, 6, 7];
        assert_eq!([6, 7, 8, 9].map(|today| streak(&solved, today)), [3, 3, 3, 0]);
        assert_eq!((streak(&[3, 5, 6, 7, 9], 9), streak(&[], 0)), (1, 0));
    }
}

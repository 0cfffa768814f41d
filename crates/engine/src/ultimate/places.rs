//! Sets of places on a 3×3 grid, which are the squares of a small board or the boards of the large one.

use tictac_rules::THREES;

/// One bit for each place, in reading order. Each octal digit is a row.
pub type Places = u16;

pub const ALL: Places = 0o777;
pub const CENTRE: Places = 0o020;

/// For each set, the places that would leave it with three in a row. The search asks at every move.
static COMPLETIONS: [Places; 512] = {
    let mut table = [0; 512];
    let mut index = 0;
    while index < table.len() * THREES.len() {
        let (held, three) = (index / THREES.len(), THREES[index % THREES.len()]);
        let missing = three & !(held as Places);
        table[held] |= match missing.count_ones() {
            0 => ALL,
            1 => missing,
            _ => 0,
        };
        index += 1;
    }
    table
};

/// The places, free or not, with which `held` would have three in a row.
pub fn completions(held: Places) -> Places {
    COMPLETIONS[usize::from(held & ALL)]
}

pub fn has_line(held: Places) -> bool {
    completions(held) & held != 0
}

/// The places in a set, in reading order.
pub fn each(mut places: Places) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (places != 0).then(|| places.trailing_zeros() as usize)?;
        places &= places - 1;
        Some(first)
    })
}

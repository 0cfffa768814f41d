//! The fours and better that one side can make, over all the free squares.

use super::cells::{Spot, WIDTH};
use super::threat::Threat;

/// The bits that each count has. No board has more than 400 squares.
const COUNT_BITS: u32 = 12;

#[derive(Clone, Copy, Default)]
pub struct Totals {
    /// A count for each threat from a four up, side by side, so that one addition updates them.
    counts: u64,
    /// The squares that make a four or better, one bit each.
    pub rows: [u32; WIDTH],
}

/// One square with this threat, as a term of `counts`.
fn unit(threat: Threat) -> u64 {
    let shift = (threat as u32).wrapping_sub(Threat::Four as u32).wrapping_mul(COUNT_BITS);
    u64::from(threat >= Threat::Four).wrapping_shl(shift)
}

impl Totals {
    pub fn replace(&mut self, spot: Spot, before: Threat, after: Threat) {
        if before.max(after) >= Threat::Four {
            self.counts = self.counts - unit(before) + unit(after);
            let flipped = (before >= Threat::Four) != (after >= Threat::Four);
            self.rows[spot / WIDTH % WIDTH] ^= u32::from(flipped) << (spot % WIDTH);
        }
    }

    /// On how many squares there is exactly this threat, which must be a four or better.
    pub fn count(&self, threat: Threat) -> u16 {
        (self.counts / unit(threat) % (1 << COUNT_BITS)) as u16
    }
}

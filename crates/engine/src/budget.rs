//! Knowing when to stop, without knowing about clocks.

/// The budget ran out. A search passes this up with `?`, so no half-finished result is ever used.
#[derive(Debug)]
pub struct Spent;

pub struct Budget<'a> {
    spent: &'a dyn Fn() -> f32,
    share: f32,
    nodes: u32,
}

impl<'a> Budget<'a> {
    /// How many positions are searched between looks at the clock.
    pub const INTERVAL: u32 = 256;

    /// Runs out when `spent` reaches `share`.
    pub fn new(spent: &'a dyn Fn() -> f32, share: f32) -> Self {
        Self { spent, share, nodes: 0 }
    }

    /// Counts one position.
    pub fn tick(&mut self) -> Result<(), Spent> {
        self.nodes = self.nodes.wrapping_add(1);
        if self.nodes.is_multiple_of(Self::INTERVAL) && (self.spent)() >= self.share {
            Err(Spent)
        } else {
            Ok(())
        }
    }
}

//! The way into the code that a first screen does not need.
//!
//! The page's module ships in two parts. Whatever is reached only through [`Later::run`] goes in the second,
//! which `xtask/src/split/` cuts out after compiling. A `Later` exists only once that part has arrived, so
//! the compiler makes sure that nothing calls it too soon.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Later(());

impl Later {
    /// Only for whoever has seen the second part arrive, and for tests, which have no parts.
    pub fn arrived() -> Self {
        Self(())
    }

    /// The build finds this function by its name, so it must stay a function of its own.
    #[inline(never)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        std::hint::black_box(work)()
    }
}

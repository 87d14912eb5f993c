//! Moves evenly spaced bits together, as x86's `pext` does on the processors that have a fast one.

/// Bit `n * spacing` goes to bit `n`, and all others are dropped.
///
/// Bit `n` has `n * (spacing - 1)` places to go. It goes them by that number's binary digits: first 1
/// place or none, then 2, and so on. The distances grow with `n`, so no bit ever lands on another.
#[derive(Clone, Copy)]
pub(crate) struct Gather {
    /// The bits that are kept.
    pub(crate) places: u64,
    /// For each step, the bits that take it, where they are by then.
    movers: [u64; 6],
}

impl Gather {
    pub(crate) const fn new(spacing: usize, count: usize) -> Self {
        let mut gather = Self { places: 0, movers: [0; 6] };
        let mut n = 0;
        while n < count {
            let (mut place, distance) = (n * spacing, n * (spacing - 1));
            gather.places |= 1 << place;
            let mut step = 0;
            while step < 6 {
                if distance >> step & 1 == 1 {
                    gather.movers[step] |= 1 << place;
                    place -= 1 << step;
                }
                step += 1;
            }
            n += 1;
        }
        gather
    }

    #[inline(always)]
    pub(crate) fn of(&self, bits: u64) -> u64 {
        let mut bits = bits & self.places;
        for (step, movers) in self.movers.iter().enumerate() {
            let moving = bits & movers;
            bits = (bits ^ moving) | moving >> (1 << step);
        }
        bits
    }
}

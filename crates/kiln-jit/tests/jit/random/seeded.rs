//! Numbers that are the same on every machine.

use kiln_jit::Type;

/// SplitMix64.
pub struct Seeded(pub u64);

impl Seeded {
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.bits() as u32 as usize % limit
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// A value's bits, often at an edge where an instruction's form changes.
    pub fn value(&mut self, ty: Type) -> u64 {
        let edge = 1u64 << self.pick(&[0, 1, 5, 6, 15, 16, 31, 32, 63]);
        let magnitude = match self.below(5) {
            0 => self.below(70) as u64,
            1 => (edge + self.below(3) as u64) - 1,
            2 => 1 << self.below(8 * ty.size() as usize),
            3 => self.bits() >> self.below(64) << self.below(32),
            _ => self.bits(),
        };
        let integer = if self.one_in(3) { magnitude.wrapping_neg() } else { magnitude };
        let float = match self.below(8) {
            0 => self.pick(&[0.0, -0.0, f64::INFINITY, f64::NEG_INFINITY, 1e-40, 1e38]),
            1..4 => integer as i64 as f64,
            _ => f64::from(integer as i16) / 8.0,
        };
        match ty {
            Type::F32 if self.one_in(12) => 0x7FC0_0000,
            Type::F64 if self.one_in(12) => 0x7FF8 << 48,
            Type::F32 if !self.one_in(8) => (float as f32).to_bits().into(),
            Type::F64 if !self.one_in(8) => float.to_bits(),
            _ => integer & u64::MAX >> (64 - 8 * ty.size()),
        }
    }
}

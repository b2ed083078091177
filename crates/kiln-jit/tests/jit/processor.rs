//! Runs machine words, and panics at whatever the real CPU leaves undefined. It has its own decoder.

use kiln_jit::Type::{F32, I32};
use kiln_jit::{Binary, Cond, Conversion, Cpu, Unary};

use crate::random::{Floats, binary, compare, convert, unary};

pub const RAM: u32 = 0x0880_0000;
pub const RAM_SIZE: u32 = 1 << 20;
/// RAM below this is the stack.
pub const STACK_TOP: u32 = RAM + RAM_SIZE / 2;
pub const SP: usize = 29;
pub const RA: usize = 31;
const CONDITION: usize = 64;

pub struct Processor {
    pub cpu: Cpu,
    /// The general registers, with 32-bit values extended; the FPU's; and its condition.
    pub registers: [u64; 65],
    pub executed: u64,
    ram: Vec<u8>,
    hi: u64,
    lo: u64,
    /// What the last instruction wrote too late for this one, and what this one does.
    late: [Option<usize>; 2],
}

pub fn extend(word: u32) -> u64 {
    word as i32 as u64
}

impl Processor {
    pub fn new(cpu: Cpu) -> Self {
        Self { cpu, registers: [0; 65], executed: 0, ram: vec![0; RAM_SIZE as usize], hi: 0, lo: 0, late: [None; 2] }
    }

    pub fn bytes(&mut self, address: u32, size: usize) -> &mut [u8] {
        assert!(address >= self.registers[SP] as u32, "{address:#x} is below the stack pointer");
        &mut self.ram[(address - RAM) as usize..][..size]
    }

    pub fn load(&mut self, address: u32, size: usize) -> u64 {
        assert!(address.is_multiple_of(size as u32), "{address:#x} is misaligned");
        let mut bytes = [0; 8];
        bytes[..size].copy_from_slice(self.bytes(address, size));
        u64::from_le_bytes(bytes)
    }

    pub fn store(&mut self, address: u32, size: usize, value: u64) {
        assert!(address.is_multiple_of(size as u32), "{address:#x} is misaligned");
        self.bytes(address, size).copy_from_slice(&value.to_le_bytes()[..size]);
    }

    /// Runs until control leaves RAM, and says for where.
    pub fn run(&mut self, mut pc: u32) -> u32 {
        while (RAM..RAM + RAM_SIZE).contains(&pc) {
            assert!(self.executed < 10_000_000, "the code does not end");
            let Some(next) = self.step(pc) else {
                pc += 4;
                continue;
            };
            assert_eq!(self.step(pc + 4), None, "a branch is in a delay slot");
            assert_eq!(self.late[1], None, "a delay slot's result is late");
            pc = next;
        }
        pc
    }

    fn get(&self, register: usize) -> u64 {
        assert_ne!(self.late[0], Some(register), "a result is used too early");
        self.registers[register]
    }

    pub fn word(&self, register: usize) -> u32 {
        let value = self.get(register);
        assert_eq!(value, extend(value as u32), "${register} does not hold a 32-bit value");
        value as u32
    }

    fn set(&mut self, register: usize, value: u64) {
        self.registers[register] = if register == 0 { 0 } else { value };
    }

    fn set_late(&mut self, register: usize, value: u64) {
        self.set(register, value);
        self.late[1] = (self.cpu == Cpu::Allegrex).then_some(register);
    }

    /// For a branch, gives where control goes after its delay slot.
    fn step(&mut self, pc: u32) -> Option<u32> {
        self.executed += 1;
        self.late = [self.late[1], None];
        let word = self.load(pc, 4) as u32;
        let [rs, rt, rd] = [21, 16, 11].map(|shift| (word >> shift & 31) as usize);
        let (immediate, unsigned) = (word as i16 as u64, u64::from(word as u16));
        let branch = |is_taken| Some(if is_taken { (pc + 4).wrapping_add((immediate << 2) as u32) } else { pc + 8 });
        // In these the field is not a register.
        let s = if matches!(word >> 26, 3 | 17) { 0 } else { self.get(rs) };
        let is_wide = self.cpu == Cpu::R5900;
        let result = match word >> 26 {
            0 => return self.special(word, pc),
            1 if rt == 17 => {
                self.set(RA, extend(pc + 8));
                return branch(true);
            }
            1 => return branch(((s as i64) < 0) == (rt == 0)),
            3 => {
                self.set(RA, extend(pc + 8));
                return Some(pc & 0xF000_0000 | word << 6 >> 4);
            }
            4 => return branch(s == self.get(rt)),
            5 => return branch(s != self.get(rt)),
            6 => return branch(s as i64 <= 0),
            7 => return branch(s as i64 > 0),
            9 => extend(self.word(rs).wrapping_add(immediate as u32)),
            10 => ((s as i64) < immediate as i64).into(),
            11 => (s < immediate).into(),
            12 => s & unsigned,
            13 => s | unsigned,
            14 => s ^ unsigned,
            15 => extend(word << 16),
            17 if rs == 8 => return branch(self.get(CONDITION) == rt as u64),
            17 if self.cpu != Cpu::Mips24k => {
                self.float(word);
                return None;
            }
            25 if is_wide => s.wrapping_add(immediate),
            28 if self.cpu == Cpu::Mips24k => {
                self.set(rd, extend(self.word(rs).wrapping_mul(self.word(rt))));
                (self.hi, self.lo) = (0xBAD, 0xBAD);
                return None;
            }
            31 if !is_wide => {
                self.set(rd, if word & 0x200 == 0 { self.word(rt) as i8 as u64 } else { self.word(rt) as i16 as u64 });
                return None;
            }
            opcode => {
                self.access(opcode, rt, self.word(rs).wrapping_add(immediate as u32));
                return None;
            }
        };
        self.set(rt, result);
        None
    }

    fn access(&mut self, opcode: u32, rt: usize, address: u32) {
        let (is_wide, has_fpu) = (self.cpu == Cpu::R5900, self.cpu != Cpu::Mips24k);
        let (to, value) = match opcode {
            32 => (rt, self.load(address, 1) as i8 as u64),
            33 => (rt, self.load(address, 2) as i16 as u64),
            35 => (rt, self.load(address, 4) as i32 as u64),
            36 => (rt, self.load(address, 1)),
            37 => (rt, self.load(address, 2)),
            49 if has_fpu => (32 + rt, self.load(address, 4)),
            55 if is_wide => (rt, self.load(address, 8)),
            40 | 41 | 43 => return self.store(address, opcode as usize - 39, self.get(rt)),
            57 if has_fpu => return self.store(address, 4, self.get(32 + rt)),
            63 if is_wide => return self.store(address, 8, self.get(rt)),
            _ => panic!("the {:?} lacks opcode {opcode}", self.cpu),
        };
        self.set(to, value);
    }

    fn special(&mut self, word: u32, pc: u32) -> Option<u32> {
        let [rs, rt, rd, sa] = [21, 16, 11, 6].map(|shift| (word >> shift & 31) as usize);
        let (s, t, function) = (self.get(rs), self.get(rt), word & 63);
        let result = match function {
            0 => extend((t as u32) << sa),
            2 => extend(self.word(rt) >> sa),
            3 => (self.word(rt) as i32 >> sa) as u64,
            4 => extend((t as u32) << (s & 31)),
            6 => extend(self.word(rt) >> (s & 31)),
            7 => (self.word(rt) as i32 >> (s & 31)) as u64,
            8 | 9 => {
                let target = self.word(rs);
                self.set(rd, extend(pc + 8));
                return Some(target);
            }
            13 => panic!("break"),
            16 => self.hi,
            18 => self.lo,
            24..28 => {
                let (a, b) = (self.word(rs), self.word(rt));
                let both = match function {
                    24 => s.wrapping_mul(t),
                    25 => u64::from(a) * u64::from(b),
                    26 => ((a as i32 % b as i32) as u64) << 32 | u64::from((a as i32 / b as i32) as u32),
                    _ => u64::from(a % b) << 32 | u64::from(a / b),
                };
                (self.hi, self.lo) = (extend((both >> 32) as u32), extend(both as u32));
                self.lo
            }
            33 => extend(self.word(rs).wrapping_add(self.word(rt))),
            35 => extend(self.word(rs).wrapping_sub(self.word(rt))),
            36 => s & t,
            37 => s | t,
            38 => s ^ t,
            39 => !(s | t),
            42 => ((s as i64) < t as i64).into(),
            43 => (s < t).into(),
            _ if self.cpu != Cpu::R5900 => panic!("the {:?} lacks {word:#010x}", self.cpu),
            20 => t << (s & 63),
            22 => t >> (s & 63),
            23 => (t as i64 >> (s & 63)) as u64,
            45 => s.wrapping_add(t),
            47 => s.wrapping_sub(t),
            56 | 60 => t << sa << (8 * (function & 4)),
            58 | 62 => t >> sa >> (8 * (function & 4)),
            59 | 63 => (t as i64 >> sa >> (8 * (function & 4))) as u64,
            _ => panic!("{word:#010x} is unknown"),
        };
        self.set(rd, result);
        None
    }

    fn float(&mut self, word: u32) {
        let [ft, fs, fd] = [16, 11, 6].map(|shift| 32 + (word >> shift & 31) as usize);
        let floats = if self.cpu == Cpu::R5900 { Floats::R5900 } else { Floats::Ieee };
        let result = match (word >> 21 & 31, word & 63, floats) {
            (0, ..) => return self.set_late(ft - 32, extend(self.get(fs) as u32)),
            (4, ..) => return self.set_late(fs, self.get(ft - 32) & 0xFFFF_FFFF),
            (20, 32, _) => convert(floats, Conversion::Signed, F32, I32, self.get(fs)),
            (16, function @ 0..4, _) => {
                let operator = [Binary::Add, Binary::Sub, Binary::Mul, Binary::Div][function as usize];
                binary(floats, operator, F32, self.get(fs), self.get(ft))
            }
            (16, 4, _) => unary(floats, Unary::Sqrt, F32, self.get(if floats == Floats::R5900 { ft } else { fs })),
            (16, 5, _) => unary(floats, Unary::Abs, F32, self.get(fs)),
            (16, 6, _) => self.get(fs),
            (16, 7, _) => unary(floats, Unary::Neg, F32, self.get(fs)),
            (16, 13, Floats::Ieee) | (16, 36, Floats::R5900) => {
                convert(floats, Conversion::Signed, I32, F32, self.get(fs))
            }
            (16, function @ (50 | 52 | 54), _) => {
                let cond = [Cond::Eq, Cond::Lt, Cond::Le][function as usize / 2 - 25];
                return self.set_late(CONDITION, compare(floats, cond, F32, self.get(fs), self.get(ft)).into());
            }
            _ => panic!("the {:?} lacks {word:#010x}", self.cpu),
        };
        self.set(fd, result);
    }
}

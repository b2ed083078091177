//! The C side of a call: it passes arguments, serves calls, and spoils what a callee may spoil.

use kiln_jit::{Binary, Code, Cond, Conversion, Cpu, Routine, Target, Type, Unary};

use crate::processor::{Processor, RA, RAM, RAM_SIZE, SP, STACK_TOP, extend};
use crate::random::{Floats, Links, SIGNATURES, Seeded, binary, compare, convert, mix, unary};

const ROUTINES: u32 = 0x0900_0000;
const CALLER: u32 = 0x0A00_0000;
/// The memory and the code each cross an address where `lui`'s half changes. Some functions are beyond a `jal`.
pub const LINKS: Links = Links {
    memory: RAM + RAM_SIZE - 0x8020,
    functions: [0x0901_0000, 0x0901_8000, 0x7001_8000, 0x0901_0010, 0x8001_0000, 0x0901_0020, 0x0901_0030],
};
pub const CODE: u32 = STACK_TOP + 0x7F00;

pub fn target(cpu: Cpu) -> Target {
    Target::new(cpu, |routine| ROUTINES + 8 * routine as u32)
}

#[derive(Clone, Copy)]
enum Home {
    Register(usize),
    Stack(u32),
}

pub struct Machine {
    pub processor: Processor,
    /// The stack when the last of [`LINKS`]'s functions was called.
    pub stack_at_call: Vec<u8>,
    noise: Seeded,
}

impl Machine {
    pub fn new(code: &Code) -> Self {
        let mut processor = Processor::new(code.cpu());
        for (address, word) in (CODE..).step_by(4).zip(code.words_at(CODE).unwrap()) {
            processor.store(address, 4, word.into());
        }
        Self { processor, stack_at_call: Vec::new(), noise: Seeded(1) }
    }

    fn cpu(&self) -> Cpu {
        self.processor.cpu
    }

    fn is_callee_saved(&self, register: usize) -> bool {
        match register {
            16..24 | 26..31 => true,
            52..64 => self.cpu() == Cpu::Allegrex || register.is_multiple_of(2),
            _ => false,
        }
    }

    fn spoil(&mut self, register: usize) {
        let noise = self.noise.bits();
        self.processor.registers[register] = match register {
            32.. => noise >> 32,
            _ if self.cpu() == Cpu::R5900 => noise,
            _ => extend(noise as u32),
        };
    }

    /// Each parameter's first register or stack offset.
    fn homes(&self, parameters: &[Type]) -> Vec<Home> {
        let mut words = 0u32;
        let home = |(index, &ty): (usize, &Type)| {
            let start = words.next_multiple_of(ty.size() / 4);
            words = start + ty.size() / 4;
            match (self.cpu(), index) {
                (Cpu::R5900, 8..) => Home::Stack(8 * (index as u32 - 8)),
                (Cpu::R5900, _) => Home::Register(index + if ty == Type::F32 { 44 } else { 4 }),
                (Cpu::Allegrex, 0 | 1) if parameters[0] == Type::F32 && ty == Type::F32 => {
                    Home::Register(44 + 2 * index)
                }
                _ if start < 4 => Home::Register(4 + start as usize),
                _ => Home::Stack(4 * start),
            }
        };
        parameters.iter().enumerate().map(home).collect()
    }

    fn result_home(&self, ty: Type) -> Home {
        Home::Register(if ty == Type::F32 && self.cpu() != Cpu::Mips24k { 32 } else { 2 })
    }

    fn read(&mut self, home: Home, ty: Type) -> u64 {
        let processor = &mut self.processor;
        match home {
            Home::Stack(offset) => processor.load(processor.word(SP) + offset, ty.size() as usize),
            Home::Register(at @ 32..) => processor.registers[at],
            Home::Register(at) if ty.size() == 4 => processor.word(at).into(),
            Home::Register(at) if processor.cpu == Cpu::R5900 => processor.registers[at],
            Home::Register(at) => u64::from(processor.word(at + 1)) << 32 | u64::from(processor.word(at)),
        }
    }

    fn write(&mut self, home: Home, ty: Type, bits: u64) {
        let processor = &mut self.processor;
        match home {
            Home::Stack(offset) => processor.store(processor.word(SP) + offset, ty.size() as usize, bits),
            Home::Register(at @ 32..) => processor.registers[at] = bits,
            Home::Register(at) if ty.size() == 4 => processor.registers[at] = extend(bits as u32),
            Home::Register(at) if processor.cpu == Cpu::R5900 => processor.registers[at] = bits,
            Home::Register(at) => {
                processor.registers[at..][..2].copy_from_slice(&[bits, bits >> 32].map(|half| extend(half as u32)));
            }
        }
    }

    /// Calls the code, and asserts that it keeps the callee-saved registers.
    pub fn call(&mut self, (parameters, result): (&[Type], Type), arguments: &[u64]) -> u64 {
        (1..64).for_each(|register| self.spoil(register));
        self.processor.registers[SP] = (STACK_TOP - 256).into();
        self.processor.registers[RA] = CALLER.into();
        for ((home, &ty), &bits) in self.homes(parameters).into_iter().zip(parameters).zip(arguments) {
            self.write(home, ty, bits);
        }
        let before = self.processor.registers;
        let mut address = self.processor.run(CODE);
        while address != CALLER {
            let back = self.processor.word(RA);
            self.serve(address);
            address = self.processor.run(back);
        }
        for register in (0..64).filter(|&register| self.is_callee_saved(register)) {
            assert_eq!(self.processor.registers[register], before[register], "register {register} is not kept");
        }
        self.read(self.result_home(result), result)
    }

    fn serve(&mut self, address: u32) {
        let stack = self.processor.word(SP);
        assert!(stack.is_multiple_of(16));
        assert!(self.cpu() != Cpu::Mips24k || self.processor.word(25) == address, "a shared library needs $t9");
        let function = LINKS.functions.iter().position(|&start| start == address);
        let routine = || Routine::ALL[(address - ROUTINES) as usize / 8];
        let (parameters, result) = function.map_or_else(|| routine().signature(), |index| SIGNATURES[index]);
        let homes = self.homes(parameters);
        let arguments: Vec<_> = homes.into_iter().zip(parameters).map(|(home, &ty)| self.read(home, ty)).collect();
        if function.is_some() {
            self.stack_at_call = self.processor.bytes(stack, (STACK_TOP - stack) as usize).to_vec();
        }
        if self.cpu() != Cpu::R5900 {
            self.processor.bytes(stack, 16).fill(0xEE);
        }
        for register in 1..64 {
            if !self.is_callee_saved(register) {
                self.spoil(register);
            }
        }
        let bits = if function.is_some() { mix(&arguments, result) } else { run_routine(routine(), &arguments) };
        self.write(self.result_home(result), result, bits);
    }
}

/// Does what libgcc's manual says of the routine's name.
fn run_routine(routine: Routine, arguments: &[u64]) -> u64 {
    let (&[from, ..], to) = routine.signature() else { unreachable!() };
    let name = routine.symbol().trim_start_matches('_');
    let arithmetic = |operator| binary(Floats::Ieee, operator, from, arguments[0], arguments[1]);
    let holds = |cond| compare(Floats::Ieee, cond, from, arguments[0], arguments[1]);
    match &name[..3] {
        "add" => arithmetic(Binary::Add),
        "sub" => arithmetic(Binary::Sub),
        "mul" => arithmetic(Binary::Mul),
        "div" => arithmetic(Binary::Div),
        "udi" => arithmetic(Binary::DivU),
        "mod" => arithmetic(Binary::Rem),
        "umo" => arithmetic(Binary::RemU),
        "sqr" => unary(Floats::Ieee, Unary::Sqrt, from, arguments[0]),
        _ if arguments.len() == 2 && holds(Cond::Lt) => u32::MAX.into(),
        _ if arguments.len() == 2 => holds(Cond::Ne).into(),
        _ => {
            let is_unsigned = name.starts_with("floatun") || name.starts_with("fixuns");
            convert(
                Floats::Ieee,
                if is_unsigned { Conversion::Unsigned } else { Conversion::Signed },
                to,
                from,
                arguments[0],
            )
        }
    }
}

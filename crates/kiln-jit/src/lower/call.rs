//! Both sides of C's calling convention.

use super::{Lowering, Word};
use crate::abi::{Arguments, Place, RA, SP, T9, ZERO};
use crate::mips::{Immediate, Instruction, Opcode};
use crate::node::{Area, Kind};
use crate::{Callee, Cpu, Function, Operand, Reg, Routine};

impl Lowering<'_> {
    pub(super) fn receive_parameters(&mut self, function: &Function) {
        let mut places = Arguments::new(self.cpu);
        for parameter in (0..function.parameter_count).map(|index| function.parameter(index)) {
            let load = self.load_opcode(parameter.ty.into());
            for (to, &place) in
                (parameter.low()..).zip(&places.place(parameter.ty)[..self.cpu.word_count(parameter.ty)])
            {
                match place {
                    Place::Register(from) => self.put(to, Word::Reg(from)),
                    Place::Stack(at) => {
                        self.push(Kind::Frame(Area::Parameters), Instruction::new(load, to, SP, ZERO, at))
                    }
                }
            }
        }
    }

    pub(super) fn call_routine(&mut self, routine: Routine, arguments: &[Operand], result: Reg) {
        self.call(Callee::Address((self.target.address_of)(routine)), arguments, Some(result));
    }

    pub(super) fn call(&mut self, callee: Callee, arguments: &[Operand], result: Option<Reg>) {
        // The callee comes first, so that the last argument can fill the delay slot.
        let instruction = self.reach(callee);
        let (mut places, mut registers) = (Arguments::new(self.cpu), 0);
        for &argument in arguments {
            let words = self.words(argument).into_iter().take(self.cpu.word_count(argument.ty()));
            for (word, place) in words.zip(places.place(argument.ty())) {
                match place {
                    Place::Register(to) => {
                        self.put(to, word);
                        registers |= 1 << to;
                    }
                    Place::Stack(offset) => {
                        let (base, offset) = self.within_reach(SP, offset, 0);
                        self.store_word(Kind::Plain, self.cpu.word_size(), base, offset, word);
                    }
                }
            }
        }
        self.body.outgoing_size = self.body.outgoing_size.max(places.stack_size());
        self.push(Kind::Call { arguments: registers }, instruction);
        if let Some(result) = result {
            for half in 0..self.cpu.word_count(result.ty) as u32 {
                self.put(result.low() + half, Word::Reg(self.cpu.result_register(result.ty) + half));
            }
        }
    }

    /// The instruction that makes the call.
    fn reach(&mut self, callee: Callee) -> Instruction {
        let pointer = match callee {
            Callee::Itself => return Instruction { opcode: Opcode::Bal, ..Instruction::NOP },
            // Linux puts code anywhere, and its functions may be position independent.
            Callee::Address(address)
                if self.cpu != Cpu::Mips24k && Immediate::Absolute.encode(address as i32).is_some() =>
            {
                return Instruction { opcode: Opcode::Jal, immediate: address as i32, ..Instruction::NOP };
            }
            Callee::Address(address) => Operand::from(address),
            Callee::Reg(pointer) => pointer.into(),
        };
        self.put(T9, self.word(pointer));
        Instruction::new(Opcode::Jalr, ZERO, T9, ZERO, 0)
    }

    pub(super) fn ret(&mut self, value: Option<Operand>) {
        let mut results = 0;
        if let Some(value) = value {
            let words = self.words(value).into_iter().take(self.cpu.word_count(value.ty()));
            for (to, word) in (self.cpu.result_register(value.ty())..).zip(words) {
                self.put(to, word);
                results |= 1 << to;
            }
        }
        self.push(Kind::Return { results }, Instruction::new(Opcode::Jr, ZERO, RA, ZERO, 0));
    }
}

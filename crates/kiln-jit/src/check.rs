//! Finds the operations that mean nothing, so that the back ends meet none.

use alloc::vec;

use crate::operation::Operation;
use crate::{Address, Binary, Callee, Conversion, Error, ErrorKind, Function, Label, Operand, Reg, Type, Unary, Width};

type Outcome<T = ()> = Result<T, ErrorKind>;

pub fn check(function: &Function) -> Result<(), Error> {
    let mut is_bound = vec![false; function.label_count as usize];
    for (index, operation) in function.operations.iter().enumerate() {
        if let Operation::Bind(label) = *operation {
            match is_bound.get_mut(label.0 as usize) {
                None => return Err(ErrorKind::Foreign.at(function, index)),
                Some(true) => return Err(ErrorKind::LabelBoundTwice(label).at(function, index)),
                Some(is_bound) => *is_bound = true,
            }
        }
    }
    let checker = Checker { function, is_bound: &is_bound };
    let mut operations = function.operations.iter().enumerate();
    operations.try_for_each(|(index, operation)| checker.operation(operation).map_err(|kind| kind.at(function, index)))
}

struct Checker<'a> {
    function: &'a Function,
    is_bound: &'a [bool],
}

fn require(holds: bool, otherwise: ErrorKind) -> Outcome {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Checker<'_> {
    fn operation(&self, operation: &Operation) -> Outcome {
        match *operation {
            Operation::Move(to, from) => self.expect(self.register(to)?, from),
            Operation::Unary(operator, to, from) => {
                let exists = match operator {
                    Unary::Neg => true,
                    Unary::Not => !to.ty.is_float(),
                    Unary::Abs | Unary::Sqrt => to.ty.is_float(),
                    Unary::Extend8 | Unary::Extend16 => to.ty == Type::I32,
                };
                require(exists, ErrorKind::NoSuchOperation(to.ty))?;
                self.expect(self.register(to)?, from)
            }
            Operation::Binary(operator, to, a, b) => {
                let is_for_floats = matches!(operator, Binary::Add | Binary::Sub | Binary::Mul | Binary::Div);
                require(is_for_floats || !to.ty.is_float(), ErrorKind::NoSuchOperation(to.ty))?;
                self.expect(self.register(to)?, a)?;
                self.expect(if operator.is_shift() { Type::I32 } else { to.ty }, b)
            }
            Operation::Convert(conversion, to, from) => {
                let keeps_size = self.register(to)?.size() == self.operand(from)?.size();
                require(keeps_size || conversion != Conversion::Bits, ErrorKind::NoSuchOperation(from.ty()))
            }
            Operation::Compare(_, to, a, b) => {
                self.expect(Type::I32, to.into())?;
                self.expect(self.operand(a)?, b)
            }
            Operation::Load(width, to, address) => self.access(width, address, to.into()),
            Operation::Store(width, address, value) => self.access(width, address, value),
            Operation::AddressOf(to, address) => {
                self.expect(Type::POINTER, to.into())?;
                self.address(address)
            }
            Operation::Jump(label) => self.label(label),
            Operation::Branch(_, a, b, label) => {
                self.expect(self.operand(a)?, b)?;
                self.label(label)
            }
            Operation::JumpTable(index, ref labels, default) => {
                self.expect(Type::I32, index)?;
                labels.iter().chain([&default]).try_for_each(|&label| self.label(label))
            }
            Operation::Call(callee, ref arguments, result) => {
                let mut values = arguments.iter().copied().chain(result.map(Operand::from));
                values.try_for_each(|value| self.operand(value).map(drop))?;
                match callee {
                    Callee::Address(_) => Ok(()),
                    Callee::Reg(pointer) => self.expect(Type::POINTER, pointer.into()),
                    Callee::Itself => self.own_signature(arguments, result),
                }
            }
            Operation::Return(value) => {
                let (expected, found) = (self.function.result, value.map(|value| self.operand(value)).transpose()?);
                require(expected == found, ErrorKind::WrongType { expected, found })
            }
            Operation::Bind(_) | Operation::Trap | Operation::Comment(_) => Ok(()),
        }
    }

    fn register(&self, register: Reg) -> Outcome<Type> {
        let declared = self.function.registers.get(register.index as usize).map(|declaration| declaration.ty);
        declared.filter(|&ty| ty == register.ty).ok_or(ErrorKind::Foreign)
    }

    fn operand(&self, operand: Operand) -> Outcome<Type> {
        match operand {
            Operand::Reg(register) => self.register(register),
            Operand::Constant(ty, _) => Ok(ty),
        }
    }

    fn expect(&self, expected: Type, operand: Operand) -> Outcome {
        let found = self.operand(operand)?;
        require(found == expected, ErrorKind::WrongType { expected: Some(expected), found: Some(found) })
    }

    fn label(&self, label: Label) -> Outcome {
        require(*self.is_bound.get(label.0 as usize).ok_or(ErrorKind::Foreign)?, ErrorKind::UnboundLabel(label))
    }

    fn address(&self, address: Address) -> Outcome {
        match address {
            Address::Reg(base, _) => self.expect(Type::POINTER, base.into()),
            Address::Local(local, _) => {
                require((local.0 as usize) < self.function.local_sizes.len(), ErrorKind::Foreign)
            }
            Address::Absolute(_) => Ok(()),
        }
    }

    fn access(&self, width: Width, address: Address, value: Operand) -> Outcome {
        self.expect(width.ty(), value)?;
        self.address(address)?;
        let offset = match address {
            Address::Reg(..) => return Ok(()),
            Address::Local(local, offset) => {
                let size = self.function.local_sizes[local.0 as usize];
                require(offset >= 0 && offset as u32 + width.size() <= size, ErrorKind::OutsideLocal(size))?;
                offset as u32
            }
            Address::Absolute(address) => address,
        };
        require(offset.is_multiple_of(width.size()), ErrorKind::Misaligned(width.size()))
    }

    fn own_signature(&self, arguments: &[Operand], result: Option<Reg>) -> Outcome {
        let parameters = self.function.registers[..self.function.parameter_count].iter().map(|parameter| parameter.ty);
        let agrees = parameters.eq(arguments.iter().map(|argument| argument.ty()));
        require(agrees && result.is_none_or(|to| Some(to.ty) == self.function.result), ErrorKind::WrongSignature)
    }
}

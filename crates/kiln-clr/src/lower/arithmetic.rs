//! Operators, comparisons and conversions (III.1.5).

use super::stack::{Class, Place, Value};
use super::{Lowering, mismatch};
use crate::error::Result;
use crate::ir::{Binary, Cond, Kind, Op, Slot, Unary};
use crate::types::Storage;

impl Lowering<'_> {
    pub(super) fn unary(&mut self, operator: Unary) -> Result<()> {
        let value = self.pop()?;
        let class = match value.class {
            Class::Int(_) => Class::INT,
            Class::Long | Class::Native => value.class,
            Class::Single | Class::Double if operator != Unary::Not => value.class,
            _ => return Err(mismatch()),
        };
        let (kind, from, to) = (class.scalar_kind()?, self.slot(value)?, self.push(class)?);
        self.emit(Op::Unary { kind, operator, to, from });
        Ok(())
    }

    /// Pops two values, and makes them of one class.
    pub(super) fn operands(&mut self, compares: bool, is_unsigned: bool) -> Result<(Class, Slot, Slot)> {
        use Class::*;
        let (right, left) = (self.pop()?, self.pop()?);
        let class = match (left.class, right.class) {
            (Int(_), Int(_)) => Class::INT,
            (Long, Long) | (Single, Single) => left.class,
            (Single | Double, Single | Double) => Double,
            (Int(_) | Native, Int(_) | Native) => Native,
            (Null | Object(_), Null | Object(_)) | (Reference(_), Reference(_)) if compares => Native,
            (Int(_) | Native | Null | Reference(_), Int(_) | Native | Null | Reference(_)) if self.is_unsafe() => {
                Native
            }
            // mcs mixes these in the arithmetic of pointers.
            (Int(_) | Native | Long, Int(_) | Native | Long) if self.is_unsafe() => Long,
            _ => return Err(mismatch()),
        };
        let (left, right) = (self.converted(left, class, is_unsigned)?, self.converted(right, class, is_unsigned)?);
        Ok((class, self.slot(left)?, self.slot(right)?))
    }

    /// `checks` tells whether the operands are unsigned, if the result must fit.
    pub(super) fn binary(&mut self, operator: Binary, checks: Option<bool>) -> Result<()> {
        let (class, left, right) = if matches!(operator, Binary::Shl | Binary::Shr | Binary::ShrU) {
            let (count, value) = (self.pop_as(Class::INT)?, self.pop()?);
            let class = match value.class {
                Class::Int(_) => Class::INT,
                Class::Long | Class::Native => value.class,
                _ => return Err(mismatch()),
            };
            (class, self.slot(value)?, self.slot(count)?)
        } else {
            self.operands(false, checks == Some(true))?
        };
        let (kind, to) = (class.scalar_kind()?, self.push(class)?);
        let suits_floats = matches!(operator, Binary::Add | Binary::Sub | Binary::Mul | Binary::Div | Binary::Rem);
        if kind.is_float() && (!suits_floats || checks.is_some()) {
            return Err(mismatch());
        }
        self.emit(match checks {
            Some(is_unsigned) => Op::Checked { kind, operator, is_unsigned, to, left, right },
            None => Op::Binary { kind, operator, to, left, right },
        });
        Ok(())
    }

    pub(super) fn compare(&mut self, cond: Cond) -> Result<()> {
        let (class, left, right) = self.operands(true, false)?;
        let (kind, to) = (class.scalar_kind()?, self.push(Class::Int(Storage::U8))?);
        self.emit(Op::Compare { kind, cond, to, left, right });
        Ok(())
    }

    pub(super) fn convert(&mut self, to: Storage, is_unsigned: bool, checks: Option<bool>) -> Result<()> {
        let value = self.pop()?;
        let is_number =
            matches!(value.class, Class::Int(_) | Class::Long | Class::Native | Class::Single | Class::Double);
        if !is_number && !self.is_unsafe() {
            return Err(mismatch());
        }
        let kind = value.class.scalar_kind()?;
        if let (Some(from_unsigned), Some(size)) = (checks, to.size()) {
            let (value, bits) = (self.slot(value)?, size as u8 * 8);
            self.emit(Op::CheckRange { kind, is_unsigned: from_unsigned, value, bits, to_unsigned: is_unsigned });
        }
        // A checked integer is widened as what it is, and an unchecked one as what it becomes.
        let is_unsigned = checks.filter(|_| !kind.is_float()).unwrap_or(is_unsigned);
        let result = match to {
            Storage::F32 if self.shorten_square_root(value) => return self.push(Class::Single).map(drop),
            Storage::F32 => self.converted(value, Class::Single, is_unsigned)?,
            Storage::F64 => self.converted(value, Class::Double, is_unsigned)?,
            Storage::I64 => self.converted(value, Class::Long, is_unsigned)?,
            Storage::Native => self.converted(value, Class::Native, is_unsigned)?,
            Storage::I32 => self.converted(value, Class::INT, is_unsigned)?,
            _ => self.narrowed(value, to)?,
        };
        self.push_value(result)
    }

    /// `(float)Math.Sqrt(x)` of a `float` is exactly its root in single precision, which the consoles' FPUs can take.
    fn shorten_square_root(&mut self, root: Value) -> bool {
        let Ok(to) = self.temporary(self.stack.len(), Kind::F32) else { return false };
        let is_shared = self.stack.iter().any(|other| other.place == root.place);
        let Some(&[widening, Op::Unary { kind: Kind::F64, operator: operator @ Unary::Sqrt, to: result, from: wide }]) =
            self.body.ops.last_chunk()
        else {
            return false;
        };
        match widening {
            Op::Convert { from_kind: kind @ Kind::F32, kind: Kind::F64, to: widened, from, .. }
                if widened == wide
                    && wide == result
                    && root.place == Place::Slot(result)
                    && !is_shared
                    && !self.is_variable(wide) =>
            {
                self.body.ops.truncate(self.body.ops.len() - 2);
                self.emit(Op::Unary { kind, operator, to, from });
                true
            }
            _ => false,
        }
    }
}

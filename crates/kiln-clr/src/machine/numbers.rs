//! The interpreter's arithmetic.

use super::{Fault, Slots};
use crate::ir::{Binary, Cond, Kind, Slot, Unary};

unsafe extern "C" {
    safe fn sqrt(value: f64) -> f64;
    safe fn sqrtf(value: f32) -> f32;
}

macro_rules! integer {
    ($signed:ty, $unsigned:ty, $slots:ident, $operator:ident, $to:ident, $left:ident, $right:ident) => {{
        let left = $slots.get::<$signed>($left);
        let (right, count) = (|| $slots.get::<$signed>($right), || $slots.get::<u32>($right));
        let divisor = || Some(right()).filter(|&divisor| divisor != 0).ok_or(Fault::DivideByZero);
        let result = match $operator {
            Binary::Add => left.wrapping_add(right()),
            Binary::Sub => left.wrapping_sub(right()),
            Binary::Mul => left.wrapping_mul(right()),
            Binary::Div => left.checked_div(divisor()?).ok_or(Fault::Overflow)?,
            Binary::Rem => left.checked_rem(divisor()?).ok_or(Fault::Overflow)?,
            Binary::DivU => (left as $unsigned / divisor()? as $unsigned) as $signed,
            Binary::RemU => (left as $unsigned % divisor()? as $unsigned) as $signed,
            Binary::And => left & right(),
            Binary::Or => left | right(),
            Binary::Xor => left ^ right(),
            Binary::Shl => left.wrapping_shl(count()),
            Binary::Shr => left.wrapping_shr(count()),
            Binary::ShrU => (left as $unsigned).wrapping_shr(count()) as $signed,
        };
        $slots.set($to, result)
    }};
}

macro_rules! float {
    ($float:ty, $slots:ident, $operator:ident, $to:ident, $left:ident, $right:ident) => {{
        let (left, right) = ($slots.get::<$float>($left), $slots.get::<$float>($right));
        let result = match $operator {
            Binary::Add => left + right,
            Binary::Sub => left - right,
            Binary::Mul => left * right,
            Binary::Div => left / right,
            _ => left % right,
        };
        $slots.set($to, result)
    }};
}

#[inline(always)]
pub unsafe fn binary(slots: Slots, kind: Kind, operator: Binary, [to, left, right]: [Slot; 3]) -> Result<(), Fault> {
    match kind {
        Kind::I32 => integer!(i32, u32, slots, operator, to, left, right),
        Kind::I64 => integer!(i64, u64, slots, operator, to, left, right),
        Kind::F32 => float!(f32, slots, operator, to, left, right),
        Kind::F64 => float!(f64, slots, operator, to, left, right),
    }
    Ok(())
}

pub unsafe fn unary(slots: Slots, kind: Kind, operator: Unary, to: Slot, from: Slot) {
    match (kind, operator) {
        (Kind::I32, Unary::Extend8) => slots.set(to, i32::from(slots.get::<i8>(from))),
        (Kind::I32, Unary::Extend16) => slots.set(to, i32::from(slots.get::<i16>(from))),
        (Kind::I32, Unary::Not) => slots.set(to, !slots.get::<i32>(from)),
        (Kind::I64, Unary::Not) => slots.set(to, !slots.get::<i64>(from)),
        (Kind::F32, Unary::Sqrt) => slots.set(to, sqrtf(slots.get(from))),
        (Kind::F64, Unary::Sqrt) => slots.set(to, sqrt(slots.get(from))),
        (Kind::I32, _) => slots.set(to, slots.get::<i32>(from).wrapping_neg()),
        (Kind::I64, _) => slots.set(to, slots.get::<i64>(from).wrapping_neg()),
        (Kind::F32, _) => slots.set(to, -slots.get::<f32>(from)),
        (Kind::F64, _) => slots.set(to, -slots.get::<f64>(from)),
    }
}

/// For floats, `U` is the type again: "unordered or less" is "not greater or equal".
#[inline(always)]
#[allow(clippy::neg_cmp_op_on_partial_ord)]
unsafe fn holds_as<S: Copy + PartialOrd, U: Copy + PartialOrd>(
    slots: Slots,
    cond: Cond,
    left: Slot,
    right: Slot,
) -> bool {
    let ((a, b), (c, d)) =
        ((slots.get::<S>(left), slots.get::<S>(right)), (slots.get::<U>(left), slots.get::<U>(right)));
    match cond {
        Cond::Eq => a == b,
        Cond::Ne => a != b,
        Cond::Lt => a < b,
        Cond::Le => a <= b,
        Cond::Gt => a > b,
        Cond::Ge => a >= b,
        Cond::LtU => !(c >= d),
        Cond::LeU => !(c > d),
        Cond::GtU => !(c <= d),
        Cond::GeU => !(c < d),
    }
}

#[inline(always)]
pub unsafe fn holds(slots: Slots, kind: Kind, cond: Cond, left: Slot, right: Slot) -> bool {
    match kind {
        Kind::I32 => holds_as::<i32, u32>(slots, cond, left, right),
        Kind::I64 => holds_as::<i64, u64>(slots, cond, left, right),
        Kind::F32 => holds_as::<f32, f32>(slots, cond, left, right),
        Kind::F64 => holds_as::<f64, f64>(slots, cond, left, right),
    }
}

pub unsafe fn convert(slots: Slots, (from_kind, kind): (Kind, Kind), is_unsigned: bool, to: Slot, from: Slot) {
    macro_rules! cast {
        ($from:ty) => {{
            let value = slots.get::<$from>(from);
            match kind {
                // What does not fit wraps, as it does on the machines that most programs were written on.
                Kind::I32 if is_unsigned => slots.set(to, value as i64 as u32),
                Kind::I32 => slots.set(to, value as i32),
                Kind::I64 if is_unsigned && value > 0 as $from => slots.set(to, value as u64),
                Kind::I64 => slots.set(to, value as i64),
                Kind::F32 => slots.set(to, value as f32),
                Kind::F64 => slots.set(to, value as f64),
            }
        }};
    }
    match (from_kind, is_unsigned) {
        (Kind::I32, false) => cast!(i32),
        (Kind::I32, true) => cast!(u32),
        (Kind::I64, false) => cast!(i64),
        (Kind::I64, true) => cast!(u64),
        (Kind::F32, _) => cast!(f32),
        (Kind::F64, _) => cast!(f64),
    }
}

/// The whole part of any number. A NaN, and a float beyond all integers, give one that fits none.
pub unsafe fn read(slots: Slots, slot: Slot, kind: Kind, is_unsigned: bool) -> i128 {
    let whole = |value: f64| match value {
        -9_223_372_036_854_775_808.0..0.0 => (value as i64).into(),
        0.0..18_446_744_073_709_551_616.0 => (value as u64).into(),
        _ => i128::MAX,
    };
    match (kind, is_unsigned) {
        (Kind::I32, false) => slots.get::<i32>(slot).into(),
        (Kind::I32, true) => slots.get::<u32>(slot).into(),
        (Kind::I64, false) => slots.get::<i64>(slot).into(),
        (Kind::I64, true) => slots.get::<u64>(slot).into(),
        (Kind::F32, _) => whole(slots.get::<f32>(slot).into()),
        (Kind::F64, _) => whole(slots.get(slot)),
    }
}

pub fn fits(value: i128, bits: u8, is_unsigned: bool) -> bool {
    if is_unsigned { value >> bits == 0 } else { matches!(value >> (bits - 1), 0 | -1) }
}

pub unsafe fn checked(
    slots: Slots,
    kind: Kind,
    operator: Binary,
    is_unsigned: bool,
    [to, left, right]: [Slot; 3],
) -> Result<(), Fault> {
    macro_rules! checked {
        ($integer:ty) => {{
            let (left, right) = (slots.get::<$integer>(left), slots.get::<$integer>(right));
            let result = match operator {
                Binary::Add => left.checked_add(right),
                Binary::Sub => left.checked_sub(right),
                _ => left.checked_mul(right),
            };
            result.map(|result| slots.set(to, result)).ok_or(Fault::Overflow)
        }};
    }
    match (kind, is_unsigned) {
        (Kind::I32, false) => checked!(i32),
        (Kind::I32, true) => checked!(u32),
        (_, false) => checked!(i64),
        (_, true) => checked!(u64),
    }
}

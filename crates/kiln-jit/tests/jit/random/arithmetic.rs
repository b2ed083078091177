//! What each operator means. A value is its bits, with the upper half of a 32-bit one clear.

use kiln_jit::{Binary, Cond, Conversion, Type, Unary};

unsafe extern "C" {
    safe fn sqrt(value: f64) -> f64;
}

/// The rules of `F32`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Floats {
    Ieee,
    /// No NaN, infinity or subnormal number, and rounding toward zero.
    R5900,
}

const FRACTION_GAP: u32 = 52 - 23;
const EXPONENT_GAP: u64 = (1023 - 127) << 23;

fn cut(ty: Type, bits: u64) -> u64 {
    bits & u64::MAX >> (64 - 8 * ty.size())
}

fn signed(ty: Type, bits: u64) -> i64 {
    if ty == Type::I32 { (bits as i32).into() } else { bits as i64 }
}

fn sign_bit(ty: Type) -> u64 {
    1 << (8 * ty.size() - 1)
}

fn float_of(floats: Floats, ty: Type, bits: u64) -> f64 {
    match (ty, floats) {
        (Type::F64, _) => f64::from_bits(bits),
        (_, Floats::Ieee) => f32::from_bits(bits as u32).into(),
        (_, Floats::R5900) => {
            let size = bits & 0x7FFF_FFFF;
            f64::from_bits(bits >> 31 << 63 | if size < 1 << 23 { 0 } else { (size + EXPONENT_GAP) << FRACTION_GAP })
        }
    }
}

fn bits_of(floats: Floats, ty: Type, value: f64) -> u64 {
    match (ty, floats) {
        (Type::F64, _) => value.to_bits(),
        (_, Floats::Ieee) => (value as f32).to_bits().into(),
        (_, Floats::R5900) => {
            let size = (value.abs().to_bits() >> FRACTION_GAP).saturating_sub(EXPONENT_GAP);
            value.to_bits() >> 63 << 31 | if size < 1 << 23 { 0 } else { size.min(0x7FFF_FFFF) }
        }
    }
}

fn sum_toward_zero(a: f64, b: f64) -> f64 {
    let sum = a + b;
    let error = if a.abs() > b.abs() { b - (sum - a) } else { a - (sum - b) };
    f64::from_bits(sum.to_bits() - u64::from(error != 0.0 && (error < 0.0) != (sum < 0.0)))
}

pub fn unary(floats: Floats, operator: Unary, ty: Type, a: u64) -> u64 {
    let result = match operator {
        Unary::Neg if ty.is_float() => a ^ sign_bit(ty),
        Unary::Neg => a.wrapping_neg(),
        Unary::Not => !a,
        Unary::Abs => a & !sign_bit(ty),
        Unary::Sqrt if (ty, floats) == (Type::F32, Floats::R5900) => {
            bits_of(floats, ty, sqrt(float_of(floats, ty, a).abs()))
        }
        Unary::Sqrt => bits_of(floats, ty, sqrt(float_of(floats, ty, a))),
        Unary::Extend8 => a as i8 as u64,
        Unary::Extend16 => a as i16 as u64,
    };
    cut(ty, result)
}

pub fn binary(floats: Floats, operator: Binary, ty: Type, a: u64, b: u64) -> u64 {
    if ty.is_float() {
        let (a, b) = (float_of(floats, ty, a), float_of(floats, ty, b));
        let is_r5900 = (ty, floats) == (Type::F32, Floats::R5900);
        let result = match operator {
            Binary::Add if is_r5900 => sum_toward_zero(a, b),
            Binary::Sub if is_r5900 => sum_toward_zero(a, -b),
            Binary::Div if is_r5900 && b == 0.0 => f64::MAX.copysign(a * b),
            Binary::Add => a + b,
            Binary::Sub => a - b,
            Binary::Mul => a * b,
            _ => a / b,
        };
        return bits_of(floats, ty, result);
    }
    let count = b % u64::from(8 * ty.size());
    let result = match operator {
        Binary::Add => a.wrapping_add(b),
        Binary::Sub => a.wrapping_sub(b),
        Binary::Mul => a.wrapping_mul(b),
        Binary::Div => (signed(ty, a) / signed(ty, b)) as u64,
        Binary::DivU => a / b,
        Binary::Rem => (signed(ty, a) % signed(ty, b)) as u64,
        Binary::RemU => a % b,
        Binary::And => a & b,
        Binary::Or => a | b,
        Binary::Xor => a ^ b,
        Binary::Shl => a << count,
        Binary::Shr => (signed(ty, a) >> count) as u64,
        Binary::ShrU => a >> count,
    };
    cut(ty, result)
}

pub fn convert(floats: Floats, conversion: Conversion, to: Type, from: Type, a: u64) -> u64 {
    let is_signed = conversion == Conversion::Signed;
    let result = match (from.is_float(), to) {
        _ if from == to || conversion == Conversion::Bits => a,
        (true, Type::F32 | Type::F64) => bits_of(Floats::Ieee, to, float_of(Floats::Ieee, from, a)),
        (true, _) if is_signed => float_of(floats, from, a) as i64 as u64,
        (true, _) => float_of(floats, from, a) as u64,
        (false, Type::F32) if is_signed && from == Type::I32 => bits_of(floats, to, signed(from, a) as f64),
        (false, Type::F32) => if is_signed { a as i64 as f32 } else { a as f32 }.to_bits().into(),
        (false, Type::F64) => if is_signed { signed(from, a) as f64 } else { a as f64 }.to_bits(),
        (false, _) if is_signed => signed(from, a) as u64,
        (false, _) => a,
    };
    cut(to, result)
}

pub fn compare(floats: Floats, cond: Cond, ty: Type, a: u64, b: u64) -> bool {
    let has_u = matches!(cond, Cond::LtU | Cond::LeU | Cond::GtU | Cond::GeU);
    let order = match (ty.is_float(), has_u) {
        (true, _) => float_of(floats, ty, a).partial_cmp(&float_of(floats, ty, b)),
        (false, true) => Some(a.cmp(&b)),
        (false, false) => Some(signed(ty, a).cmp(&signed(ty, b))),
    };
    order.map_or(has_u || cond == Cond::Ne, |order| match cond {
        Cond::Eq => order.is_eq(),
        Cond::Ne => order.is_ne(),
        Cond::Lt | Cond::LtU => order.is_lt(),
        Cond::Le | Cond::LeU => order.is_le(),
        Cond::Gt | Cond::GtU => order.is_gt(),
        Cond::Ge | Cond::GeU => order.is_ge(),
    })
}

//! Where instructions keep their operands.

/// A register's place in the word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// There is no such operand, and its number must be 0.
    Unused,
    /// A general register, at this bit.
    General(u8),
    /// A register of the FPU, at this bit.
    Float(u8),
}

/// What an instruction's constant may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Immediate {
    /// There is none, and it must be 0.
    Unused,
    /// 16 bits with a sign.
    Signed,
    /// 16 bits without one.
    Unsigned,
    /// From 0 to 31.
    Shift,
    /// A distance in bytes from the branch itself.
    Relative,
    /// An address in the first 256 MiB.
    Absolute,
}

/// What an instruction touches besides its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    None,
    Memory,
    WritesHiLo,
    ReadsHiLo,
    WritesCondition,
    ReadsCondition,
    Links,
}

/// The operands that some instructions share.
#[derive(Debug, PartialEq, Eq)]
pub struct Format {
    /// The result.
    pub to: Field,
    /// The first source, or an address's base.
    pub a: Field,
    /// The second source, or the value that is stored.
    pub b: Field,
    /// The constant.
    pub immediate: Immediate,
    /// GNU as's order, in which `r`, `a`, `b` and `i` stand for the four above.
    pub(crate) syntax: &'static str,
    pub(crate) effect: Effect,
}

const NO: Field = Field::Unused;
const RS: Field = Field::General(21);
const RT: Field = Field::General(16);
const RD: Field = Field::General(11);
const FT: Field = Field::Float(16);
const FS: Field = Field::Float(11);
const FD: Field = Field::Float(6);

macro_rules! formats {
    ($($name:ident $syntax:literal $to:ident $a:ident $b:ident $immediate:ident $effect:ident;)*) => {$(
        pub(super) const $name: Format = Format {
            to: $to, a: $a, b: $b, immediate: Immediate::$immediate, syntax: $syntax, effect: Effect::$effect,
        };
    )*};
}

formats! {
    BARE           ""          NO NO NO Unused   None;
    THREE          "r, a, b"   RD RS RT Unused   None;
    SHIFT_BY       "r, a, b"   RD RT RS Unused   None;
    SHIFT          "r, a, i"   RD RT NO Shift    None;
    EXTEND         "r, a"      RD RT NO Unused   None;
    SIGNED         "r, a, i"   RT RS NO Signed   None;
    UNSIGNED       "r, a, i"   RT RS NO Unsigned None;
    UPPER          "r, i"      RT NO NO Unsigned None;
    PRODUCT        "r, a, b"   RD RS RT Unused   WritesHiLo;
    MULTIPLY       "a, b"      NO RS RT Unused   WritesHiLo;
    DIVIDE         "$0, a, b"  NO RS RT Unused   WritesHiLo;
    FROM_HI_LO     "r"         RD NO NO Unused   ReadsHiLo;
    LOAD           "r, i(a)"   RT RS NO Signed   Memory;
    STORE          "b, i(a)"   NO RS RT Signed   Memory;
    BRANCH         "i"         NO NO NO Relative None;
    BRANCH_ON_ONE  "a, i"      NO RS NO Relative None;
    BRANCH_ON_TWO  "a, b, i"   NO RS RT Relative None;
    BRANCH_ON_FPU  "i"         NO NO NO Relative ReadsCondition;
    JUMP_REGISTER  "a"         NO RS NO Unused   None;
    CALL_NEAR      "i"         NO NO NO Relative Links;
    CALL           "i"         NO NO NO Absolute Links;
    CALL_REGISTER  "a"         NO RS NO Unused   Links;
    FLOAT_THREE    "r, a, b"   FD FS FT Unused   None;
    FLOAT_TWO      "r, a"      FD FS NO Unused   None;
    FLOAT_OF_FT    "r, a"      FD FT NO Unused   None;
    FLOAT_COMPARE  "a, b"      NO FS FT Unused   WritesCondition;
    TO_FPU         "a, r"      FS RT NO Unused   None;
    FROM_FPU       "r, a"      RT FS NO Unused   None;
    FLOAT_LOAD     "r, i(a)"   FT RS NO Signed   Memory;
    FLOAT_STORE    "b, i(a)"   NO RS FT Signed   Memory;
}

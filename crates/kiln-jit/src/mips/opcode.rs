//! The machine instructions that the back ends use.

use super::format::{self, Format};
use crate::Cpu;

const OMEGA2: u8 = 1 << Cpu::Mips24k as u8;
const PSP: u8 = 1 << Cpu::Allegrex as u8;
const PS2: u8 = 1 << Cpu::R5900 as u8;
const EVERY: u8 = OMEGA2 | PSP | PS2;
const WITH_FPU: u8 = PSP | PS2;
const NARROW: u8 = OMEGA2 | PSP;

pub(super) struct Row {
    pub name: &'static str,
    pub bits: u32,
    pub format: &'static Format,
    cpus: u8,
}

macro_rules! opcodes {
    ($($opcode:ident $name:literal $bits:literal $format:ident $cpus:ident;)*) => {
        /// A machine instruction without its operands.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Opcode {
            $(#[doc = concat!("`", $name, "`")] $opcode,)*
        }

        impl Opcode {
            /// All of them, for any CPU.
            pub const ALL: &[Self] = &[$(Self::$opcode),*];
        }

        static ROWS: [Row; Opcode::ALL.len()] =
            [$(Row { name: $name, bits: $bits, format: &format::$format, cpus: $cpus }),*];
    };
}

opcodes! {
    Nop        "nop"       0x0000_0000 BARE          EVERY;
    Break      "break"     0x0000_000D BARE          EVERY;

    Addu       "addu"      0x0000_0021 THREE         EVERY;
    Subu       "subu"      0x0000_0023 THREE         EVERY;
    And        "and"       0x0000_0024 THREE         EVERY;
    Or         "or"        0x0000_0025 THREE         EVERY;
    Xor        "xor"       0x0000_0026 THREE         EVERY;
    Nor        "nor"       0x0000_0027 THREE         EVERY;
    Slt        "slt"       0x0000_002A THREE         EVERY;
    Sltu       "sltu"      0x0000_002B THREE         EVERY;
    Addiu      "addiu"     0x2400_0000 SIGNED        EVERY;
    Slti       "slti"      0x2800_0000 SIGNED        EVERY;
    Sltiu      "sltiu"     0x2C00_0000 SIGNED        EVERY;
    Andi       "andi"      0x3000_0000 UNSIGNED      EVERY;
    Ori        "ori"       0x3400_0000 UNSIGNED      EVERY;
    Xori       "xori"      0x3800_0000 UNSIGNED      EVERY;
    Lui        "lui"       0x3C00_0000 UPPER         EVERY;
    Sll        "sll"       0x0000_0000 SHIFT         EVERY;
    Srl        "srl"       0x0000_0002 SHIFT         EVERY;
    Sra        "sra"       0x0000_0003 SHIFT         EVERY;
    Sllv       "sllv"      0x0000_0004 SHIFT_BY      EVERY;
    Srlv       "srlv"      0x0000_0006 SHIFT_BY      EVERY;
    Srav       "srav"      0x0000_0007 SHIFT_BY      EVERY;
    Seb        "seb"       0x7C00_0420 EXTEND        NARROW;
    Seh        "seh"       0x7C00_0620 EXTEND        NARROW;

    Daddu      "daddu"     0x0000_002D THREE         PS2;
    Dsubu      "dsubu"     0x0000_002F THREE         PS2;
    Daddiu     "daddiu"    0x6400_0000 SIGNED        PS2;
    Dsll       "dsll"      0x0000_0038 SHIFT         PS2;
    Dsrl       "dsrl"      0x0000_003A SHIFT         PS2;
    Dsra       "dsra"      0x0000_003B SHIFT         PS2;
    Dsll32     "dsll32"    0x0000_003C SHIFT         PS2;
    Dsrl32     "dsrl32"    0x0000_003E SHIFT         PS2;
    Dsra32     "dsra32"    0x0000_003F SHIFT         PS2;
    Dsllv      "dsllv"     0x0000_0014 SHIFT_BY      PS2;
    Dsrlv      "dsrlv"     0x0000_0016 SHIFT_BY      PS2;
    Dsrav      "dsrav"     0x0000_0017 SHIFT_BY      PS2;

    Mul        "mul"       0x7000_0002 PRODUCT       OMEGA2;
    MultR5900  "mult"      0x0000_0018 PRODUCT       PS2;
    Multu      "multu"     0x0000_0019 MULTIPLY      EVERY;
    Div        "div"       0x0000_001A DIVIDE        EVERY;
    Divu       "divu"      0x0000_001B DIVIDE        EVERY;
    Mfhi       "mfhi"      0x0000_0010 FROM_HI_LO    EVERY;
    Mflo       "mflo"      0x0000_0012 FROM_HI_LO    EVERY;

    Lb         "lb"        0x8000_0000 LOAD          EVERY;
    Lh         "lh"        0x8400_0000 LOAD          EVERY;
    Lw         "lw"        0x8C00_0000 LOAD          EVERY;
    Lbu        "lbu"       0x9000_0000 LOAD          EVERY;
    Lhu        "lhu"       0x9400_0000 LOAD          EVERY;
    Ld         "ld"        0xDC00_0000 LOAD          PS2;
    Sb         "sb"        0xA000_0000 STORE         EVERY;
    Sh         "sh"        0xA400_0000 STORE         EVERY;
    Sw         "sw"        0xAC00_0000 STORE         EVERY;
    Sd         "sd"        0xFC00_0000 STORE         PS2;

    B          "b"         0x1000_0000 BRANCH        EVERY;
    Beq        "beq"       0x1000_0000 BRANCH_ON_TWO EVERY;
    Bne        "bne"       0x1400_0000 BRANCH_ON_TWO EVERY;
    Blez       "blez"      0x1800_0000 BRANCH_ON_ONE EVERY;
    Bgtz       "bgtz"      0x1C00_0000 BRANCH_ON_ONE EVERY;
    Bltz       "bltz"      0x0400_0000 BRANCH_ON_ONE EVERY;
    Bgez       "bgez"      0x0401_0000 BRANCH_ON_ONE EVERY;
    Bc1f       "bc1f"      0x4500_0000 BRANCH_ON_FPU WITH_FPU;
    Bc1t       "bc1t"      0x4501_0000 BRANCH_ON_FPU WITH_FPU;
    Jr         "jr"        0x0000_0008 JUMP_REGISTER EVERY;
    Bal        "bal"       0x0411_0000 CALL_NEAR     EVERY;
    Jal        "jal"       0x0C00_0000 CALL          EVERY;
    Jalr       "jalr"      0x0000_F809 CALL_REGISTER EVERY;

    Lwc1       "lwc1"      0xC400_0000 FLOAT_LOAD    WITH_FPU;
    Swc1       "swc1"      0xE400_0000 FLOAT_STORE   WITH_FPU;
    Mfc1       "mfc1"      0x4400_0000 FROM_FPU      WITH_FPU;
    Mtc1       "mtc1"      0x4480_0000 TO_FPU        WITH_FPU;
    AddS       "add.s"     0x4600_0000 FLOAT_THREE   WITH_FPU;
    SubS       "sub.s"     0x4600_0001 FLOAT_THREE   WITH_FPU;
    MulS       "mul.s"     0x4600_0002 FLOAT_THREE   WITH_FPU;
    DivS       "div.s"     0x4600_0003 FLOAT_THREE   WITH_FPU;
    AbsS       "abs.s"     0x4600_0005 FLOAT_TWO     WITH_FPU;
    MovS       "mov.s"     0x4600_0006 FLOAT_TWO     WITH_FPU;
    NegS       "neg.s"     0x4600_0007 FLOAT_TWO     WITH_FPU;
    CvtSW      "cvt.s.w"   0x4680_0020 FLOAT_TWO     WITH_FPU;
    CEqS       "c.eq.s"    0x4600_0032 FLOAT_COMPARE WITH_FPU;
    SqrtS      "sqrt.s"    0x4600_0004 FLOAT_TWO     PSP;
    TruncWS    "trunc.w.s" 0x4600_000D FLOAT_TWO     PSP;
    COltS      "c.olt.s"   0x4600_0034 FLOAT_COMPARE PSP;
    COleS      "c.ole.s"   0x4600_0036 FLOAT_COMPARE PSP;
    // The R5900 has other fields, bits or names for the last four.
    SqrtR5900  "sqrt.s"    0x4600_0004 FLOAT_OF_FT   PS2;
    TruncR5900 "trunc.w.s" 0x4600_0024 FLOAT_TWO     PS2;
    CLtR5900   "c.lt.s"    0x4600_0034 FLOAT_COMPARE PS2;
    CLeR5900   "c.le.s"    0x4600_0036 FLOAT_COMPARE PS2;
}

impl Opcode {
    pub(super) fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    /// Its operands.
    pub fn format(self) -> &'static Format {
        self.row().format
    }

    /// Whether the CPU has it.
    pub fn is_on(self, cpu: Cpu) -> bool {
        self.row().cpus >> cpu as u8 & 1 != 0
    }

    /// The branch that is taken when this one is not. Only conditional branches have one.
    pub(crate) fn opposite(self) -> Option<Self> {
        Some(match self {
            Self::Beq => Self::Bne,
            Self::Bne => Self::Beq,
            Self::Blez => Self::Bgtz,
            Self::Bgtz => Self::Blez,
            Self::Bltz => Self::Bgez,
            Self::Bgez => Self::Bltz,
            Self::Bc1f => Self::Bc1t,
            Self::Bc1t => Self::Bc1f,
            _ => return None,
        })
    }
}

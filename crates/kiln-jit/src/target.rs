//! The machines that code is made for.

use crate::Type;

/// A back end: a CPU with its system's calling convention.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cpu {
    /// The Omega2's: MIPS32r2, and O32 with soft float.
    Mips24k,
    /// The PSP's: O32 with single-precision hard float.
    Allegrex,
    /// The PlayStation 2's: N32 with single-precision hard float.
    R5900,
}

impl Cpu {
    /// The three of them.
    pub const ALL: [Self; 3] = [Self::Mips24k, Self::Allegrex, Self::R5900];
}

macro_rules! routines {
    ($($name:ident = $symbol:ident($($parameter:ident),*) -> $result:ident;)*) => {
        /// A function of libgcc or of C's library, which does what a CPU cannot.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Routine {
            $(#[doc = concat!("`", stringify!($symbol), "`")] $name,)*
        }

        impl Routine {
            /// All of them.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// Its name for the linker.
            pub const fn symbol(self) -> &'static str {
                match self { $(Self::$name => stringify!($symbol),)* }
            }

            /// The types of its parameters and its result.
            pub const fn signature(self) -> (&'static [Type], Type) {
                match self { $(Self::$name => (&[$(Type::$parameter),*], Type::$result),)* }
            }

            #[cfg(any(kiln_target = "omega2", kiln_target = "psp", kiln_target = "ps2"))]
            pub(crate) fn linked_address(self) -> u32 {
                // Only their addresses are taken.
                #[allow(clashing_extern_declarations)]
                unsafe extern "C" { $(fn $symbol();)* }
                match self { $(Self::$name => $symbol as *const () as u32,)* }
            }
        }
    };
}

routines! {
    DivI64 = __divdi3(I64, I64) -> I64;
    DivU64 = __udivdi3(I64, I64) -> I64;
    RemI64 = __moddi3(I64, I64) -> I64;
    RemU64 = __umoddi3(I64, I64) -> I64;
    AddF32 = __addsf3(F32, F32) -> F32;
    SubF32 = __subsf3(F32, F32) -> F32;
    MulF32 = __mulsf3(F32, F32) -> F32;
    DivF32 = __divsf3(F32, F32) -> F32;
    EqF32 = __eqsf2(F32, F32) -> I32;
    LtF32 = __ltsf2(F32, F32) -> I32;
    LeF32 = __lesf2(F32, F32) -> I32;
    AddF64 = __adddf3(F64, F64) -> F64;
    SubF64 = __subdf3(F64, F64) -> F64;
    MulF64 = __muldf3(F64, F64) -> F64;
    DivF64 = __divdf3(F64, F64) -> F64;
    SqrtF64 = sqrt(F64) -> F64;
    EqF64 = __eqdf2(F64, F64) -> I32;
    LtF64 = __ltdf2(F64, F64) -> I32;
    LeF64 = __ledf2(F64, F64) -> I32;
    I32ToF32 = __floatsisf(I32) -> F32;
    I64ToF32 = __floatdisf(I64) -> F32;
    U64ToF32 = __floatundisf(I64) -> F32;
    I32ToF64 = __floatsidf(I32) -> F64;
    I64ToF64 = __floatdidf(I64) -> F64;
    U64ToF64 = __floatundidf(I64) -> F64;
    F32ToI32 = __fixsfsi(F32) -> I32;
    F32ToI64 = __fixsfdi(F32) -> I64;
    F32ToU64 = __fixunssfdi(F32) -> I64;
    F64ToI32 = __fixdfsi(F64) -> I32;
    F64ToI64 = __fixdfdi(F64) -> I64;
    F64ToU64 = __fixunsdfdi(F64) -> I64;
    F32ToF64 = __extendsfdf2(F32) -> F64;
    F64ToF32 = __truncdfsf2(F64) -> F32;
}

/// A CPU, and where its routines are.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub(crate) cpu: Cpu,
    pub(crate) address_of: fn(Routine) -> u32,
    /// Whether the FPU does the arithmetic of `F32`.
    pub(crate) computes_on_fpu: bool,
}

impl Target {
    /// A target that need not be this machine.
    pub fn new(cpu: Cpu, address_of: fn(Routine) -> u32) -> Self {
        Self { cpu, address_of, computes_on_fpu: cpu != Cpu::Mips24k }
    }

    /// Makes `F32` follow IEEE 754 on the R5900, by calling the routines that Rust's own `f32` uses there.
    ///
    /// Its FPU has no infinity or NaN, and rounds toward zero. `F64`, and the other CPUs, always follow the standard.
    pub fn with_ieee_floats(self) -> Self {
        Self { computes_on_fpu: self.cpu == Cpu::Allegrex, ..self }
    }

    /// Its back end.
    pub fn cpu(&self) -> Cpu {
        self.cpu
    }
}

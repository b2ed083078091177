//! A code generator for language runtimes on the Omega2, the PSP and the PlayStation 2.
//!
//! A client writes a [`Function`] for an idealised RISC machine, which has any number of typed registers. A [`Jit`]
//! turns it into MIPS instructions that C can call.
//!
//! ```
//! use kiln_jit::{Binary, Cond, Cpu, Function, Jit, Target, Type};
//!
//! let mut f = Function::new(&[Type::I32], Some(Type::I64));
//! let (n, product, wide) = (f.parameter(0), f.register(Type::I64), f.scratch(Type::I64));
//! let (again, done) = (f.label(), f.label());
//! f.mov(product, 1i64);
//! f.branch(Cond::Le, n, 1, done);
//! f.bind(again);
//! f.convert(kiln_jit::Conversion::Signed, wide, n);
//! f.binary(Binary::Mul, product, product, wide);
//! f.binary(Binary::Sub, n, n, 1);
//! f.branch(Cond::Gt, n, 1, again);
//! f.bind(done);
//! f.ret(Some(product.into()));
//!
//! // Any machine can assemble for any of the three.
//! let target = Target::new(Cpu::Allegrex, |_| 0x0880_4000);
//! println!("{}", f.assemble(&target)?.listing(&f, 0x0890_0000)?);
//!
//! // On one of the three, the code can run.
//! if let Ok(mut jit) = Jit::new() {
//!     // SAFETY: the signatures agree, and `jit` outlives the call.
//!     let factorial: extern "C" fn(i32) -> i64 = unsafe { core::mem::transmute(jit.compile(&f)?) };
//!     assert_eq!(factorial(20), 2_432_902_008_176_640_000);
//! }
//! # Ok::<(), kiln_jit::Error>(())
//! ```
//!
//! # Getting good code
//!
//! - Give each variable a register, and take a new one for each intermediate value. The assembler finds where each
//!   is live, gives the machine's registers to those that loops use most, and keeps the rest in the frame. Most
//!   copies and unused results cost nothing.
//! - Pass constants as operands. Nothing is folded, or moved out of a loop.
//! - Put rare paths after the function's usual return. If a call does not come back, follow it with
//!   [`Function::trap`], so that no value has to outlive it.

#![no_std]
#![deny(missing_docs)]

extern crate alloc;

mod abi;
mod check;
mod code;
mod error;
mod function;
mod lower;
pub mod mips;
mod native;
mod node;
mod operation;
mod passes;
mod target;
mod value;

pub use code::Code;
pub use error::{Error, ErrorKind};
pub use function::Function;
pub use native::Jit;
pub use operation::{Binary, Callee, Cond, Conversion, Unary};
pub use target::{Cpu, Routine, Target};
pub use value::{Address, Label, Local, Operand, Reg, Type, Width};

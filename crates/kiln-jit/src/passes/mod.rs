//! The steps from nodes with virtual registers to placed instructions.

mod allocate;
mod flow;
mod frame;
mod layout;
mod schedule;
mod simplify;

use crate::node::Body;
use crate::{Code, Error, Function};

pub fn finish(function: &Function, mut body: Body) -> Result<Code, Error> {
    simplify::simplify(&mut body)?;
    let allocation = allocate::allocate(function, &mut body)?;
    frame::build_frame(&mut body, &allocation, function.saves_all_registers);
    schedule::schedule(&mut body);
    Ok(layout::lay_out(&body))
}

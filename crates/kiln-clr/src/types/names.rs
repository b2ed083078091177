//! Types and methods as text, spelt as .NET spells them.

use super::{Definition, Method, Shape, Signature, Ty, Type};
use crate::metadata::Table;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display};

/// A damaged file can nest a type in itself.
const DEEPEST_NESTING: usize = 16;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// ``List`1``
    Short,
    /// ``System.Collections.Generic.List`1[System.Int32]``
    Full,
}

impl Type {
    pub fn describe(&self, style: Style) -> String {
        match self.shape {
            Shape::Named(..) if style == Style::Short => self.name.into(),
            Shape::Named(definition, ref arguments) => full_name(definition) + &bracketed(arguments),
            Shape::Vector(element) => element.describe(style) + "[]",
            Shape::Array(element, 1) => element.describe(style) + "[*]",
            Shape::Array(element, rank) => format!("{}[{}]", element.describe(style), ",".repeat(rank as usize - 1)),
            Shape::Reference(target) => target.describe(style) + "&",
            Shape::Pointer(target) => target.describe(style) + "*",
            Shape::Parameter { of_method, index } => format!("{}{}", if of_method { "M" } else { "T" }, index + 1),
        }
    }
}

fn full_name(Definition { module, row }: Definition) -> String {
    let name = |row| {
        let [_, name, namespace] = module.metadata.row(Table::TypeDef, row).ok()?;
        let (name, namespace) = (module.metadata.name(name).ok()?, module.metadata.name(namespace).ok()?);
        Some(if namespace.is_empty() { name.into() } else { format!("{namespace}.{name}") })
    };
    let rows = core::iter::successors(Some(row), |&row| module.enclosing(row)).take(DEEPEST_NESTING);
    let mut names: Vec<String> = rows.filter_map(name).collect();
    names.reverse();
    names.join("+")
}

fn bracketed(arguments: &[Ty]) -> String {
    let names: Vec<_> = arguments.iter().map(ToString::to_string).collect();
    if names.is_empty() { String::new() } else { format!("[{}]", names.join(",")) }
}

impl Signature {
    /// The parameters in brackets, where the generic ones of the class stand for these arguments.
    pub(super) fn describe(&self, arguments: &[Ty]) -> String {
        let name = |ty: &Ty| match ty.shape {
            Shape::Parameter { of_method: false, index } => {
                arguments.get(index as usize).unwrap_or(ty).describe(Style::Short)
            }
            _ => ty.describe(Style::Short),
        };
        format!("({})", self.parameters.iter().map(name).collect::<Vec<_>>().join(", "))
    }
}

impl Display for Type {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.describe(Style::Full))
    }
}

impl Display for Method {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let parameters = self.signature.get().map(|signature| signature.describe(&[])).unwrap_or_default();
        write!(formatter, "{}.{}{}{parameters}", self.owner, self.name, bracketed(&self.arguments))
    }
}

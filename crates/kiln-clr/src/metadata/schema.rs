//! The columns of each metadata table (II.22), and the tables that each coded index can name (II.24.2.6).

use Column::*;
use Table::*;

/// What a column holds.
#[derive(Clone, Copy)]
pub enum Column {
    /// A number of two bytes.
    Short,
    /// A number of four bytes.
    Word,
    /// An offset in the heap of names.
    Text,
    /// An index in the heap of GUIDs.
    Guid,
    /// An offset in the heap of blobs.
    Blob,
    /// A row of one table.
    Row(Table),
    /// A row of one of these tables, which the low bits choose.
    Coded(&'static [Table]),
}

macro_rules! tables {
    ($($name:ident: $($column:expr),+;)+) => {
        /// A table. Its number is its place in this list.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(missing_docs)]
        pub enum Table { $($name),+ }

        impl Table {
            /// Every table, in the order of the file.
            pub const ALL: &[Table] = &[$($name),+];

            /// In the order of the file.
            pub fn columns(self) -> &'static [Column] {
                match self { $($name => const { &[$($column),+] }),+ }
            }
        }
    };
}

tables! {
    Module: Short, Text, Guid, Guid, Guid;
    TypeRef: Coded(&[Module, ModuleRef, AssemblyRef, TypeRef]), Text, Text;
    TypeDef: Word, Text, Text, Coded(TYPE), Row(Field), Row(MethodDef);
    FieldPtr: Row(Field);
    Field: Short, Text, Blob;
    MethodPtr: Row(MethodDef);
    MethodDef: Word, Short, Short, Text, Blob, Row(Param);
    ParamPtr: Row(Param);
    Param: Short, Short, Text;
    InterfaceImpl: Row(TypeDef), Coded(TYPE);
    MemberRef: Coded(&[TypeDef, TypeRef, ModuleRef, MethodDef, TypeSpec]), Text, Blob;
    Constant: Short, Coded(&[Field, Param, Property]), Blob;
    CustomAttribute: Coded(HAS_ATTRIBUTE), Coded(&[UNUSED, UNUSED, MethodDef, MemberRef, UNUSED]), Blob;
    FieldMarshal: Coded(&[Field, Param]), Blob;
    DeclSecurity: Short, Coded(&[TypeDef, MethodDef, Assembly]), Blob;
    ClassLayout: Short, Word, Row(TypeDef);
    FieldLayout: Word, Row(Field);
    StandAloneSig: Blob;
    EventMap: Row(TypeDef), Row(Event);
    EventPtr: Row(Event);
    Event: Short, Text, Coded(TYPE);
    PropertyMap: Row(TypeDef), Row(Property);
    PropertyPtr: Row(Property);
    Property: Short, Text, Blob;
    MethodSemantics: Short, Row(MethodDef), Coded(&[Event, Property]);
    MethodImpl: Row(TypeDef), Coded(METHOD), Coded(METHOD);
    ModuleRef: Text;
    TypeSpec: Blob;
    ImplMap: Short, Coded(&[Field, MethodDef]), Text, Row(ModuleRef);
    FieldRva: Word, Row(Field);
    EncLog: Word, Word;
    EncMap: Word;
    Assembly: Word, Short, Short, Short, Short, Word, Blob, Text, Text;
    AssemblyProcessor: Word;
    AssemblyOs: Word, Word, Word;
    AssemblyRef: Short, Short, Short, Short, Word, Blob, Text, Text, Blob;
    AssemblyRefProcessor: Word, Row(AssemblyRef);
    AssemblyRefOs: Word, Word, Word, Row(AssemblyRef);
    File: Word, Text, Blob;
    ExportedType: Word, Word, Text, Text, Coded(IMPLEMENTATION);
    ManifestResource: Word, Word, Text, Coded(IMPLEMENTATION);
    NestedClass: Row(TypeDef), Row(TypeDef);
    GenericParam: Short, Short, Coded(&[TypeDef, MethodDef]), Text;
    MethodSpec: Coded(METHOD), Blob;
    GenericParamConstraint: Row(GenericParam), Coded(TYPE);
}

/// Stands for a tag without a table. It has too few rows to widen an index.
const UNUSED: Table = Module;
/// What a `TypeDefOrRef` can name.
pub const TYPE: &[Table] = &[TypeDef, TypeRef, TypeSpec];
const METHOD: &[Table] = &[MethodDef, MemberRef];
const IMPLEMENTATION: &[Table] = &[File, AssemblyRef, ExportedType];
#[rustfmt::skip]
const HAS_ATTRIBUTE: &[Table] = &[
    MethodDef, Field, TypeRef, TypeDef, Param, InterfaceImpl, MemberRef, Module, DeclSecurity, Property, Event,
    StandAloneSig, ModuleRef, TypeSpec, Assembly, AssemblyRef, File, ExportedType, ManifestResource, GenericParam,
    GenericParamConstraint, MethodSpec,
];

impl Table {
    /// The number by which instructions name a row.
    pub fn token(self, row: u32) -> u32 {
        (self as u32) << 24 | row
    }

    pub(crate) fn of_token(token: u32) -> (Option<Table>, u32) {
        (Self::ALL.get(token as usize >> 24).copied(), token & 0xFF_FFFF)
    }
}

impl Column {
    /// In bytes. It depends on the file's count of rows in each table, and on which of its heaps are large.
    pub fn width(self, rows: impl Fn(Table) -> u32, heap_flags: u8) -> u8 {
        let is_wide = match self {
            Short => false,
            Word => true,
            Text => heap_flags & 1 != 0,
            Guid => heap_flags & 2 != 0,
            Blob => heap_flags & 4 != 0,
            Row(table) => rows(table) > 0xFFFF,
            Coded(tables) => tables.iter().any(|&table| rows(table) > 0xFFFF >> tag_bits(tables)),
        };
        if is_wide { 4 } else { 2 }
    }

    /// What the file holds for a value. That of a coded index is a token.
    pub fn encode(self, value: u32) -> u32 {
        let Coded(tables) = self else { return value };
        let (table, row) = Table::of_token(value);
        row << tag_bits(tables) | tables.iter().position(|&other| Some(other) == table).unwrap_or(0) as u32
    }

    /// A coded index that names nothing becomes a token of no table.
    pub(crate) fn decode(self, stored: u32) -> u32 {
        let Coded(tables) = self else { return stored };
        let (tag, row) = (stored & ((1 << tag_bits(tables)) - 1), stored >> tag_bits(tables));
        tables.get(tag as usize).filter(|_| row < 1 << 24).map_or(u32::MAX, |table| table.token(row))
    }
}

fn tag_bits(tables: &[Table]) -> u32 {
    tables.len().next_power_of_two().ilog2()
}

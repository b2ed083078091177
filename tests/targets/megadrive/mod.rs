//! The Mega Drive, in BlastEm.

mod acorns;
mod bundle;
mod game;
mod hardware;
mod libc;
mod projects;
mod runtime;
mod rust_sdk;

const MULTILIBS: [&[&str]; 4] = [&[], &["-mshort"], &["-mpcrel"], &["-mshort", "-mpcrel"]];
/// The multilibs that have a C library and a libstdc++ of their own.
const INT_SIZES: [&[&str]; 2] = [&[], &["-mshort"]];

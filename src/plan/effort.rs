//! How much time a build spends on making its programs fast.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, Hash, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Effort {
    /// The shortest build
    #[default]
    Quick,
    /// The fastest compilers, which make the same code
    Release,
}

impl Effort {
    /// A recipe that declares this parameter gets the effort in it.
    pub const PARAMETER: &str = "EFFORT";

    pub fn name(self) -> &'static str {
        match self {
            Self::Quick => "quick",
            Self::Release => "release",
        }
    }

    pub fn is_quick(&self) -> bool {
        *self == Self::Quick
    }
}

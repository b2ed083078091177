//! A recipe as it is written in `recipes/NAME.toml`.

use super::{Argument, Spanned};
use crate::base::digest::Digest;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub description: String,
    /// By default, that of the recipe whose `src` it borrows.
    pub version: Option<String>,
    /// An SPDX expression.
    pub license: String,
    /// Paths that start with the name of one of `sources`.
    #[serde(default)]
    pub license_files: Vec<Spanned<String>>,
    /// `VENDOR:PRODUCT`, by which scanners know it. By default, that of the recipe whose version it takes.
    pub cpe: Option<Spanned<String>>,
    pub kind: Kind,
    /// Recipes whose artifacts the step sees in `$DEPS`, with their own needs.
    #[serde(default)]
    pub needs: Vec<Spanned<String>>,
    /// Like `needs`, but steps that need this one do not see them.
    #[serde(default)]
    pub private_needs: Vec<Spanned<String>>,
    /// False for a part of a bundle that libraries are built without.
    #[serde(default = "yes")]
    pub builds_libraries: bool,
    /// Where a library is built and installed.
    pub layout: Option<Spanned<Destination>>,
    /// True for a library whose build also runs the machine's own compiler.
    #[serde(default)]
    pub host_compiler: bool,
    /// Programs of the machine beyond the usual ones.
    #[serde(default)]
    pub tools: BTreeMap<Spanned<String>, Tool>,
    /// Files or folders of the machine's headers beyond the standard ones.
    #[serde(default)]
    pub headers: Vec<Spanned<String>>,
    /// The version of the machine's `rustc`, if the step runs it.
    pub rustc: Option<Spanned<Rustc>>,
    #[serde(default)]
    pub cost: Cost,
    /// The variables that a manifest gives it.
    #[serde(default)]
    pub parameters: BTreeMap<Spanned<String>, Parameter>,
    /// By the name of the folder that the step sees.
    #[serde(default)]
    pub sources: BTreeMap<Spanned<String>, Spanned<Source>>,
    pub build: Spanned<Build>,
    /// What is added where a variable matches a glob.
    #[serde(default)]
    pub when: BTreeMap<Spanned<String>, BTreeMap<Spanned<String>, RecipeOptions>>,
}

fn yes() -> bool {
    true
}

impl Recipe {
    pub fn source(&self, name: &str) -> Option<&Source> {
        self.sources.get(name).map(Spanned::get_ref)
    }

    pub fn destination(&self) -> Destination {
        self.layout.as_ref().map_or(Destination::Sysroot, |layout| *layout.get_ref())
    }

    /// Writes the version and the file's name out, where its pins stand for them.
    pub(super) fn fill_in(&mut self) {
        let version = self.version.as_deref().unwrap_or("${VERSION}");
        let fill = |text: &mut String| *text = text.replace("${VERSION}", version);
        if let Some(Rustc::Version(text)) = self.rustc.as_mut().map(Spanned::get_mut) {
            fill(text);
        }
        for Source { file, inner, urls, .. } in self.sources.values_mut().map(Spanned::get_mut) {
            let Some(file) = file.as_mut().map(Spanned::get_mut) else { continue };
            inner.iter_mut().chain([&mut *file]).for_each(fill);
            for url in urls.iter_mut().map(Spanned::get_mut) {
                fill(url);
                *url = url.replace("${FILE}", &file.replace('+', "%2B"));
            }
        }
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(untagged, deny_unknown_fields, expecting = "a tool is a package's name, or { package, changes_output }")]
pub enum Tool {
    /// The Debian package that has it.
    Package(String),
    Described {
        package: String,
        /// False keeps the machine's copy out of the key.
        #[serde(default = "yes")]
        changes_output: bool,
    },
}

impl Tool {
    pub fn package(&self) -> &str {
        let (Self::Package(package) | Self::Described { package, .. }) = self;
        package
    }

    pub fn changes_output(&self) -> bool {
        !matches!(self, Self::Described { changes_output: false, .. })
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(untagged, deny_unknown_fields, expecting = "`rustc` is a version, or { recipe }")]
pub enum Rustc {
    /// As `rustc --version` gives it after its first word.
    Version(String),
    /// The same as another recipe's.
    Borrowed { recipe: String },
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Parameter {
    pub description: String,
    /// Without this or `recipe`, a manifest must give a value.
    pub default: Option<Spanned<Argument>>,
    /// It has the value of that recipe's parameter of the same name.
    pub recipe: Option<Spanned<String>>,
    /// The values that it may have.
    #[serde(default)]
    pub choices: Vec<String>,
}

/// What a target, a host or a `when` table adds to a recipe.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RecipeOptions {
    pub needs: Vec<Spanned<String>>,
    /// These go on its `src`.
    pub patches: Vec<Spanned<String>>,
    pub configure_args: Vec<Spanned<Argument>>,
    pub make_args: Vec<Spanned<Argument>>,
    /// Its parameters, and other variables for the whole step.
    pub env: BTreeMap<Spanned<String>, Spanned<Argument>>,
    /// In place of the recipe's.
    pub cost: Option<Cost>,
    /// Why it cannot be built here.
    pub unsupported: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// Runs on the host and knows nothing of the target, so all targets share it.
    Host,
    /// Runs on the host and works for the target.
    Cross,
    /// Runs on the target.
    Target,
    /// Is built with the target's whole toolchain, and installed in its sysroot.
    Library,
}

impl Kind {
    pub fn runs_on_the_target(self) -> bool {
        matches!(self, Self::Target | Self::Library)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Destination {
    /// Where the toolchain's own compilers look.
    Sysroot,
    /// The folder that `kiln prefix` lays out.
    Prefix,
}

/// Hints for the time left and the job count. They are in no key.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Cost {
    pub cpu_seconds: u32,
    pub megabytes_per_job: u32,
}

impl Default for Cost {
    fn default() -> Self {
        Self { cpu_seconds: 5, megabytes_per_job: 300 }
    }
}

/// An archive (`file`), a commit (`git`), a folder of the catalog, or another recipe's `src`.
#[derive(Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Source {
    pub folder: Option<Spanned<String>>,
    /// Globs of the folder's paths to take. Each must match something.
    pub only: Vec<Spanned<Argument>>,
    pub recipe: Option<Spanned<String>>,
    /// False takes that recipe's archive without its patches.
    pub patched: Option<bool>,
    pub file: Option<Spanned<String>>,
    /// A repository's URL.
    pub git: Option<Spanned<String>>,
    /// With `git`, in full.
    pub commit: Option<Spanned<String>>,
    #[schemars(with = "Option<String>", pattern(r"^\s*[0-9a-fA-F]{64}\s*$"))]
    pub sha256: Option<Digest>,
    pub debian: Option<DebianSource>,
    pub conda: Option<CondaSource>,
    /// Folders of Rust's `library`, from which `file` can be made.
    pub rust_library: Vec<Spanned<String>>,
    pub urls: Vec<Spanned<String>>,
    pub inner: Option<String>,
    pub strip: Option<usize>,
    pub omit: Vec<Spanned<String>>,
    pub patches: Vec<Spanned<String>>,
    /// For patches that were made for another version: those to take in place of each that does not fit.
    pub ports: Option<BTreeMap<Spanned<String>, Vec<Spanned<String>>>>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DebianSource {
    pub package: super::Name,
    pub suite: super::Name,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CondaSource {
    pub channel: super::Name,
    /// The platform, such as `linux-64`.
    pub subdir: super::Name,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Build {
    pub style: Style,
    /// The folder under `src` that holds the build's top file.
    pub subdir: Option<String>,
    #[serde(default)]
    pub configure_args: Vec<Spanned<Argument>>,
    #[serde(default)]
    pub make_args: Vec<Spanned<Argument>>,
    #[serde(default)]
    pub env: BTreeMap<Spanned<String>, Spanned<Argument>>,
    /// Shell commands that replace the style's own for that phase.
    pub configure: Option<Vec<String>>,
    pub compile: Option<Vec<String>>,
    pub install: Option<Vec<String>>,
    /// A shell script under `recipes/`. It runs last, and the style's own phases do not run.
    pub script: Option<Spanned<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    Autotools,
    Cmake,
    Make,
    /// CMake, with Ninja in place of make.
    Ninja,
    Script,
}

//! A target as it is written in `manifests/TARGET.toml`.

use super::{Name, RecipeOptions, Spanned};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    pub description: String,
    #[serde(default)]
    pub aliases: Vec<Name>,
    pub triple: Name,
    pub cpu: String,
    #[serde(default)]
    pub abi: String,
    pub elf: ElfRules,
    /// A file of the catalog's `cpus/`.
    pub cpu_rules: Option<Spanned<String>>,
    /// The recipes whose artifacts make up the bundle.
    pub bundle: Vec<Spanned<String>>,
    #[serde(default)]
    pub components: BTreeMap<Name, Component>,
    /// The recipe to take wherever another is named.
    #[serde(default)]
    pub replace: BTreeMap<Spanned<String>, Spanned<String>>,
    /// What this target adds to each recipe.
    #[serde(default)]
    pub recipes: BTreeMap<Spanned<String>, RecipeOptions>,
    /// Present if bundles can be built with this toolchain.
    pub host: Option<HostRules>,
    pub pack: Option<Pack>,
    pub run: Option<Run>,
    /// Those that users install, for `kiln run --emulator`.
    #[serde(default)]
    pub emulators: BTreeMap<Name, InstalledEmulator>,
    /// What a stock clangd needs beyond the triple, or in its place.
    #[serde(default)]
    pub clangd_flags: Vec<String>,
    /// Catalog folders for `kiln new`, by language. Each is laid over those before it.
    #[serde(default)]
    pub templates: BTreeMap<String, Vec<Spanned<String>>>,
    #[serde(default)]
    pub examples: BTreeMap<String, Vec<Spanned<String>>>,
}

/// What the ELF header of the target's code must say.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ElfRules {
    pub machine: u16,
    #[serde(default)]
    pub flags: u32,
    #[serde(default)]
    pub flags_mask: u32,
    pub big_endian: Option<bool>,
    /// MIPS's number for it.
    pub float_abi: Option<u8>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Component {
    pub description: String,
    #[serde(default)]
    pub bundle: Vec<Spanned<String>>,
    /// Other manifests, whose bundles are merged in.
    #[serde(default)]
    pub targets: Vec<Spanned<String>>,
    /// The recipe to take wherever another is named.
    #[serde(default)]
    pub replace: BTreeMap<Spanned<String>, Spanned<String>>,
    pub link: Option<Link>,
}

/// How a component makes an ELF program of a file in its own format.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Link {
    /// A program of the bundle and its first arguments. The file and the ELF to write follow them.
    pub command: Spanned<Vec<String>>,
    pub signature: Signature,
}

/// How this toolchain builds the programs of bundles.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct HostRules {
    /// The host that this toolchain runs on. Without one, it is bootstrapped.
    pub builder: Option<Spanned<String>>,
    /// `HOST_TRIPLE`, in place of the manifest's triple.
    pub triple: Option<Name>,
    /// Recipes that are in each of its bundles.
    pub bundle: Vec<Spanned<String>>,
    /// Recipes that its bundles do without.
    pub omits: Vec<Spanned<String>>,
    /// The recipes that cannot be built for it, each with the reason.
    pub lacks: BTreeMap<Spanned<String>, String>,
    pub recipes: BTreeMap<Spanned<String>, RecipeOptions>,
    pub windows: Option<Windows>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Windows {
    /// Those that the system ships.
    pub dlls: Vec<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Pack {
    /// A program of the bundle and its first arguments. The ELF and the output follow them.
    pub command: Spanned<Vec<String>>,
    pub extension: Name,
    /// The others under which the command's output is right.
    #[serde(default)]
    pub other_extensions: Vec<Name>,
    /// By extension, the files that another command makes.
    #[serde(default)]
    pub forms: BTreeMap<Name, Form>,
    /// The output's name before the extension, where the device wants one name for all programs.
    pub stem: Option<Name>,
    /// The options of `kiln pack` that the command takes too.
    #[serde(default)]
    pub options: Vec<String>,
    /// Text that a packed file holds at a fixed offset.
    pub signature: Option<Signature>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Form {
    /// A program of the bundle and its first arguments. The ELF and the output follow them.
    pub command: Spanned<Vec<String>>,
    /// The options of `kiln pack` that the command takes too.
    #[serde(default)]
    pub options: Vec<String>,
}

impl Pack {
    pub fn extensions(&self) -> impl Iterator<Item = &Name> {
        [&self.extension].into_iter().chain(&self.other_extensions).chain(self.forms.keys())
    }

    /// What makes a file of this name, if its extension is known. The end of a version, as in `lua5.4`, is none.
    pub fn form_of(&self, output: &Path) -> Option<Form> {
        let extension = output.extension().unwrap_or_default().to_string_lossy();
        let is_it = |name: &str| name.rsplit('.').next().is_some_and(|last| last.eq_ignore_ascii_case(&extension));
        if let Some((_, form)) = self.forms.iter().find(|(name, _)| is_it(name)) {
            return Some(form.clone());
        }
        let is_known = extension.bytes().all(|byte| byte.is_ascii_digit()) || self.extensions().any(|name| is_it(name));
        is_known.then(|| Form { command: self.command.clone(), options: self.options.clone() })
    }

    pub fn output_for(&self, program: &Path) -> PathBuf {
        self.stem
            .as_ref()
            .map_or(program.into(), |stem| program.with_file_name(&**stem))
            .with_extension(&*self.extension)
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Signature {
    pub offset: usize,
    pub text: String,
}

impl Signature {
    pub fn is_in(&self, file: &[u8]) -> bool {
        file.get(self.offset..).is_some_and(|rest| rest.starts_with(self.text.as_bytes()))
    }
}

impl Manifest {
    /// The recipe that is built where this one is named.
    pub fn in_place_of<'a>(&'a self, recipe: &'a str) -> &'a str {
        self.replace.get(recipe).map_or(recipe, |other| other.get_ref())
    }

    /// The recipes of its bundle, and of every component's.
    pub fn all_bundled(&self) -> impl Iterator<Item = &Spanned<String>> {
        self.bundle.iter().chain(self.components.values().flat_map(|component| &component.bundle))
    }

    /// The folders of its templates and examples.
    pub fn scaffolds(&self) -> impl Iterator<Item = &Spanned<String>> {
        self.templates.values().chain(self.examples.values()).flatten()
    }

    /// The component that links such a file.
    pub fn linker_of(&self, file: &[u8]) -> Option<(&Name, &Link)> {
        let mut links = self.components.iter().filter_map(|(name, component)| Some((name, component.link.as_ref()?)));
        links.find(|(_, link)| link.signature.is_in(file))
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Run {
    pub protocol: Protocol,
    /// The emulator and its first arguments.
    pub command: Spanned<Vec<String>>,
    /// The Debian package that has the emulator, unless the bundle does.
    pub package: Option<String>,
    /// What `kiln run --pad` can hold.
    pub pads: Option<Pads>,
    /// Whether there is a PAL model, for `kiln run --pal`.
    #[serde(default)]
    pub has_pal: bool,
    /// Has no effect.
    #[serde(rename = "pc_in_core")]
    #[schemars(extend("deprecated" = true))]
    _pc_in_core: Option<usize>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Pads {
    /// 1 or 2.
    pub count: u8,
    /// At most 16 names in lower case, in the emulator's order. An empty one leaves a gap.
    pub buttons: Vec<String>,
    /// At most 4 axes, in the emulator's order.
    #[serde(default)]
    pub sticks: Vec<String>,
}

/// How the emulator tells the program's output and status.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Protocol {
    /// They are the emulator's own.
    Process,
    /// Likewise, and it takes the options of the bundled simulator.
    Simulator,
    /// Likewise, and it takes the options of QEMU's user mode.
    Qemu,
    Blastem,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct InstalledEmulator {
    pub window: Invocation,
    pub headless: Invocation,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Invocation {
    /// The names that the emulator's program may have. The first on the path is taken.
    pub programs: Vec<Name>,
    /// The program to run follows them.
    #[serde(default)]
    pub arguments: Vec<String>,
    /// A command that starts the emulator.
    #[serde(default)]
    pub wrapper: Vec<String>,
    /// It takes the program's folder, and writes the output to a `.result` file there, as Play!'s AutoTest does.
    #[serde(default)]
    pub is_autotest: bool,
    /// It takes PPSSPPHeadless's options, and writes its log.
    #[serde(default)]
    pub is_ppsspp_headless: bool,
}

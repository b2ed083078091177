//! A recipe as one target and host use it: what they add to it, and its parameters.

use super::{Effort, Host};
use crate::base::diagnostic::{Document, nearest, suggest};
use crate::catalog::{Addition, Argument, Catalog, Cost, Kind, Loaded, Recipe, Rustc, Spanned, Style, Target, globs};
use anyhow::{Error, Result};
use std::collections::BTreeMap;
use std::ops::Range;

/// Any recipe's compilers may read these.
const COMPILERS_VARIABLES: [&str; 8] = ["AR", "CC", "CFLAGS", "CPPFLAGS", "CXX", "CXXFLAGS", "LDFLAGS", "RANLIB"];

#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub catalog: &'a Catalog,
    pub target: &'a Target,
    pub host: &'a Host,
    pub effort: Effort,
}

/// A name or a value, and where it is written.
#[derive(Clone)]
pub struct Written<'a, T> {
    pub value: T,
    pub document: &'a Document,
    pub span: Range<usize>,
}

impl<'a> Written<'a, &'a str> {
    pub fn name(at: &'a Spanned<String>, document: &'a Document) -> Self {
        Self { value: at.get_ref(), document, span: at.span() }
    }
}

impl<T> Written<'_, T> {
    pub fn error(&self, message: &str, help: impl Into<String>) -> Error {
        self.document.error(self.span.clone(), message, Some(help.into()))
    }
}

pub struct Usage<'a> {
    pub setting: Setting<'a>,
    pub recipe: &'a Loaded<Recipe>,
    /// The recipe's own that hold, then the target's, then the host's.
    pub additions: Vec<Addition<'a>>,
    /// Those that have a value.
    pub parameters: BTreeMap<&'a str, Written<'a, Argument>>,
}

impl<'a> Setting<'a> {
    pub fn recipe(self, name: &str) -> Result<&'a Loaded<Recipe>> {
        self.catalog.recipe(self.target.in_place_of(name))
    }

    /// The names of the recipes that it replaces, and its own.
    pub fn names_of(self, recipe: &'a Loaded<Recipe>) -> impl Iterator<Item = &'a str> {
        let replaced = self.target.replace.iter().filter(|(old, new)| old != new && *new.get_ref() == recipe.name);
        replaced.map(|(old, _)| old.get_ref().as_str()).chain([recipe.name.as_str()])
    }

    fn additions(self, recipe: &'a Loaded<Recipe>) -> Vec<Addition<'a>> {
        let hosts = self.host.rules().map(|(manifest, rules)| (&rules.recipes, &manifest.document));
        let tables = [(&self.target.recipes, &self.target.document)].into_iter().chain(hosts);
        let additions = tables.flat_map(|(table, document)| {
            self.names_of(recipe).filter_map(move |name| Some(Addition { options: table.get(name)?, document }))
        });
        additions.collect()
    }

    pub fn usage(self, name: &str) -> Result<Usage<'a>> {
        self.usage_of(self.recipe(name)?)
    }

    pub fn usage_of(self, recipe: &'a Loaded<Recipe>) -> Result<Usage<'a>> {
        let mut usage = Usage { setting: self, recipe, additions: self.additions(recipe), parameters: BTreeMap::new() };
        for addition in &usage.additions {
            self.catalog.check_addition(addition, recipe)?;
            refuse_misspellings(recipe, addition)?;
        }
        usage.find_parameters()?;
        if !recipe.when.is_empty() {
            usage.additions.splice(..0, usage.conditions_that_hold()?);
            usage.find_parameters()?;
        }
        Ok(usage)
    }
}

impl<'a> Usage<'a> {
    fn find_parameters(&mut self) -> Result<()> {
        for (at, parameter) in &self.recipe.parameters {
            let name = at.get_ref().as_str();
            let mut value = value_of(name, self.recipe, &self.additions);
            if name == Effort::PARAMETER && !self.setting.effort.is_quick() {
                let effort = Argument::try_from(self.setting.effort.name().to_owned()).map_err(Error::msg)?;
                value = Some(Written { value: effort, document: &self.recipe.document, span: at.span() });
            }
            if let (None, Some(lender)) = (&value, &parameter.recipe) {
                let lender = self.setting.recipe(lender.get_ref())?;
                let additions = self.setting.additions(lender);
                additions.iter().try_for_each(|addition| refuse_misspellings(lender, addition))?;
                value = value_of(name, lender, &additions);
            }
            if let Some(value) = &value
                && let Some(other) = value.value.variables().find(|other| self.recipe.parameters.contains_key(*other))
            {
                return Err(value.error(&format!("{name} cannot hold the parameter {other}"), "write its value out"));
            }
            self.parameters.extend(value.map(|value| (name, value)));
        }
        for (name, parameter) in self.recipe.parameters.iter().filter(|(_, it)| !it.choices.is_empty()) {
            let name = name.get_ref().as_str();
            if let Some(value) = self.variable(name).filter(|value| !parameter.choices.contains(value)) {
                let help = format!("choose from {}", parameter.choices.join(", "));
                return Err(self.parameters[name].error(&format!("{name} cannot be `{value}`"), help));
            }
        }
        Ok(())
    }

    fn conditions_that_hold(&self) -> Result<Vec<Addition<'a>>> {
        let mut additions = Vec::new();
        for (variable, cases) in &self.recipe.when {
            let Some(value) = self.variable(variable.get_ref()) else { continue };
            for (pattern, options) in cases {
                if globs([pattern.get_ref()])?.is_match(&value) {
                    additions.push(Addition { options, document: &self.recipe.document });
                }
            }
        }
        Ok(additions)
    }

    /// Only a step that is built needs them all. One whose source is borrowed does not.
    pub fn require_parameters(&self) -> Result<()> {
        let (Self { recipe, .. }, target) = (self, self.setting.target);
        let mut missing = recipe.parameters.iter().filter(|(name, _)| !self.parameters.contains_key(&**name.get_ref()));
        let Some((name, parameter)) = missing.next() else { return Ok(()) };
        let owner = parameter.recipe.as_ref().map_or(&recipe.name, Spanned::get_ref);
        let mut mentions = target.recipes.keys().chain(target.all_bundled());
        let mention = mentions.find(|at| target.in_place_of(at.get_ref()) == target.in_place_of(owner));
        let place = mention.map_or(Written::name(name, &recipe.document), |at| Written::name(at, &target.document));
        let (name, description) = (name.get_ref(), &parameter.description);
        let help = format!("set it under [recipes.{owner}.env] in the manifest of {}: {description}", target.name);
        Err(place.error(&format!("`{}` needs the parameter {name}", recipe.name), help))
    }

    /// Its value, if that is known before the step runs.
    pub fn variable(&self, name: &str) -> Option<String> {
        match self.parameters.get(name) {
            Some(parameter) => parameter.value.expand(|name| self.fact(name)),
            None => self.fact(name),
        }
    }

    fn fact(&self, name: &str) -> Option<String> {
        let target = Some(self.setting.target).filter(|_| self.recipe.kind != Kind::Host);
        match name {
            "VERSION" => self.upstream().ok()?.version.clone(),
            "HOST_TRIPLE" => Some(self.setting.host.triple.clone()),
            "TRIPLE" => Some(target?.triple.to_string()),
            "CPU" => Some(target?.cpu.clone()),
            "ABI" => Some(target?.abi.clone()),
            _ => None,
        }
    }

    /// The recipe that gives it its version.
    pub fn upstream(&self) -> Result<&'a Loaded<Recipe>> {
        match self.recipe.source("src").and_then(|source| source.recipe.as_ref()) {
            Some(lender) if self.recipe.version.is_none() => self.setting.recipe(lender.get_ref()),
            _ => Ok(self.recipe),
        }
    }

    pub fn rustc(&self) -> Result<Option<String>> {
        let Some(at) = &self.recipe.rustc else { return Ok(None) };
        let named = match at.get_ref() {
            Rustc::Borrowed { recipe } => self.setting.recipe(recipe)?.rustc.as_ref(),
            Rustc::Version(_) => Some(at),
        };
        match named.map(Spanned::get_ref) {
            Some(Rustc::Version(version)) => Ok(Some(version.clone())),
            _ => {
                let help = Some("name the recipe that spells the version out".into());
                Err(self.recipe.document.error(at.span(), "that recipe has no version of rustc", help))
            }
        }
    }

    /// Why it cannot be built for this target.
    pub fn refusal(&self) -> Option<&'a str> {
        self.additions.iter().rev().find_map(|it| it.options.unsupported.as_deref())
    }

    /// Of several that are added, the one that needs the most memory.
    pub fn cost(&self) -> Cost {
        let added = self.additions.iter().filter_map(|it| it.options.cost);
        added.max_by_key(|it| it.megabytes_per_job).unwrap_or(self.recipe.cost)
    }

    /// Those that it hands on to steps that need it.
    pub fn needs(&self) -> impl Iterator<Item = Written<'a, &'a str>> {
        let own = [(&self.recipe.needs, &self.recipe.document)].into_iter();
        let lists = own.chain(self.additions.iter().map(|it| (&it.options.needs, it.document)));
        lists.flat_map(|(names, document)| names.iter().map(move |name| Written::name(name, document)))
    }

    pub fn added_patches(&self) -> impl Iterator<Item = &'a Spanned<String>> {
        self.additions.iter().flat_map(|it| &it.options.patches)
    }
}

/// The variables that a table sets, in `env` or as make's arguments, each with its value and whether it is in `env`.
fn assignments<'a>(
    addition: &Addition<'a>,
) -> impl Iterator<Item = (Written<'a, &'a str>, Written<'a, Argument>, bool)> {
    let Addition { options, document } = *addition;
    let in_env = options.env.iter().map(move |(name, at)| {
        (Written::name(name, document), Written { value: at.get_ref().clone(), document, span: at.span() }, true)
    });
    in_env.chain(options.make_args.iter().filter_map(move |at| {
        let (name, value) = at.get_ref().as_assignment()?;
        Some((Written { value: name, document, span: at.span() }, Written { value, document, span: at.span() }, false))
    }))
}

fn value_of<'a>(name: &str, recipe: &'a Loaded<Recipe>, additions: &[Addition<'a>]) -> Option<Written<'a, Argument>> {
    let given = additions.iter().flat_map(assignments).filter(|(set, ..)| set.value == name).last();
    given.map(|(_, value, _)| value).or_else(|| {
        let at = recipe.parameters.get(name)?.default.as_ref()?;
        Some(Written { value: at.get_ref().clone(), document: &recipe.document, span: at.span() })
    })
}

/// `configure` and make read more variables than a recipe can list, so there only a near miss is a mistake.
fn refuse_misspellings(recipe: &Loaded<Recipe>, addition: &Addition) -> Result<()> {
    let build = recipe.build.get_ref();
    let declared = || recipe.parameters.keys().map(|name| name.get_ref().as_str());
    for (name, _, is_in_env) in assignments(addition) {
        let is_known = recipe.parameters.contains_key(name.value)
            || build.env.contains_key(name.value)
            || COMPILERS_VARIABLES.contains(&name.value);
        let Some(near) = nearest(name.value, declared()).filter(|_| !is_known) else { continue };
        let is_near = strsim::damerau_levenshtein(&name.value.to_uppercase(), &near.to_uppercase()) <= 2;
        if is_near || (is_in_env && build.style == Style::Script) {
            let message = format!("`{}` has no parameter {}", recipe.name, name.value);
            return Err(name.error(&message, suggest(name.value, declared())));
        }
    }
    Ok(())
}

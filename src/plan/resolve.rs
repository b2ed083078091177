//! Walks from a manifest's recipes to steps with keys.

use super::{Inputs, STEP_RULES, SourceTree, Step, script};
use crate::catalog::{Catalog, Cpu, Kind, Loaded, Recipe, RecipeOptions, Source, Style, Target};
use crate::digest::Digest;
use crate::host::Compiler;
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use toml::Spanned;

struct Resolver<'a> {
    catalog: &'a Catalog,
    target: &'a Target,
    cpu: Arc<Cpu>,
    compiler: &'a Compiler,
    /// The recipes being resolved, outermost first.
    path: Vec<String>,
    steps: Vec<Arc<Step>>,
}

pub fn steps(
    catalog: &Catalog,
    target: &Target,
    compiler: &Compiler,
    roots: &BTreeSet<&str>,
) -> Result<Vec<Arc<Step>>> {
    let cpu = Arc::new(catalog.cpu(target)?);
    let mut resolver = Resolver { catalog, target, cpu, compiler, path: Vec::new(), steps: Vec::new() };
    for root in roots {
        resolver.step(root)?;
    }
    Ok(resolver.steps)
}

impl Resolver<'_> {
    fn step(&mut self, name: &str) -> Result<Arc<Step>> {
        if let Some(step) = self.steps.iter().find(|step| step.name == name) {
            return Ok(step.clone());
        }
        let recipe = self.catalog.recipe(name, self.target)?;
        let none = RecipeOptions::default();
        let options = self.target.recipes.get(name).unwrap_or(&none);

        self.path.push(name.into());
        let needs = self.needs(&recipe, options)?;
        self.path.pop();

        let mut sources = BTreeMap::new();
        for (folder, source) in &recipe.sources {
            let tree = self.source(&recipe, folder.get_ref(), source.get_ref())?;
            sources.insert(folder.get_ref().clone(), Arc::new(tree));
        }
        let text = |value: &Spanned<String>| value.get_ref().clone();
        let mut step = Step {
            key: Digest::of([]),
            inputs: Inputs::new(),
            name: name.into(),
            target: (recipe.kind != Kind::Host).then(|| self.target.name.clone()),
            kind: recipe.kind,
            cpu: self.cpu.clone(),
            description: recipe.description.clone(),
            version: recipe.version.clone(),
            license: recipe.license.clone(),
            license_files: recipe.license_files.iter().map(text).collect(),
            tools: recipe.tools.iter().map(|(tool, package)| (text(tool), package.clone())).collect(),
            rustc: recipe.rustc.clone(),
            cost: recipe.cost,
            uses_ninja: recipe.build.get_ref().style == Style::Ninja,
            sources,
            needs,
            script: script::write(&recipe, options, self.target, &self.compiler.triple),
        };
        step.inputs = self.inputs(&step);
        step.key = Digest::of_value(&step.inputs);
        let step = Arc::new(step);
        self.steps.push(step.clone());
        Ok(step)
    }

    fn needs(&mut self, recipe: &Loaded<Recipe>, options: &RecipeOptions) -> Result<Vec<Arc<Step>>> {
        let own = recipe.needs.iter().map(|name| (name, &recipe.document));
        let added = options.needs.iter().map(|name| (name, &self.target.document));
        let mut direct: Vec<_> = own.chain(added).collect();
        for name in self.target.bundle.iter().filter(|_| recipe.kind == Kind::Library) {
            if self.catalog.recipe(name.get_ref(), self.target)?.kind != Kind::Library {
                direct.push((name, &self.target.document));
            }
        }
        direct.sort_by_key(|&(name, _)| name);

        let mut needs: Vec<Arc<Step>> = Vec::new();
        for (at, document) in direct {
            let name = at.get_ref();
            if let Some(start) = self.path.iter().position(|outer| outer == name) {
                let message = format!("recipes need each other: {} -> {name}", self.path[start..].join(" -> "));
                return Err(document.error(at.span(), &message, Some("remove one of these needs".into())));
            }
            let step = self.step(name)?;
            if recipe.kind == Kind::Host && step.kind != Kind::Host {
                let message = format!("a host recipe is shared by all targets, but `{name}` is built for one");
                let help = format!("give `{}` kind = \"cross\"", recipe.name);
                return Err(document.error(at.span(), &message, Some(help)));
            }
            for need in step.needs.iter().chain([&step]) {
                if !needs.iter().any(|known| known.name == need.name) {
                    needs.push(need.clone());
                }
            }
        }
        Ok(needs)
    }

    fn source(&self, recipe: &Loaded<Recipe>, folder: &str, source: &Source) -> Result<SourceTree> {
        let own = if folder == "src" { self.added_patches(recipe) } else { &[] };
        let Some(at) = &source.recipe else {
            return SourceTree::new(self.catalog, source, own);
        };
        let lender = self.catalog.recipe(at.get_ref(), self.target)?;
        match lender.sources.get("src").map(Spanned::get_ref) {
            Some(lent) if lent.recipe.is_none() && (lent.folder.is_none() || own.is_empty()) => {
                SourceTree::new(self.catalog, lent, &[self.added_patches(&lender), own].concat())
            }
            _ => Err(recipe.document.error(
                at.span(),
                &format!("`{}` has no archive of its own in `[sources.src]`", lender.name),
                Some("name the recipe that pins the archive".into()),
            )),
        }
    }

    fn added_patches(&self, recipe: &Loaded<Recipe>) -> &[Spanned<String>] {
        self.target.recipes.get(recipe.name.as_str()).map_or(&[], |options| &options.patches)
    }

    fn inputs(&self, step: &Step) -> Inputs {
        let tools: Vec<_> = step.tools.keys().collect();
        let recipe = Digest::of_value(&(&step.name, &step.script, &step.license_files, tools));
        let mut inputs = Inputs::from([
            ("kiln's build rules".into(), Digest::of_value(&STEP_RULES)),
            ("the host compiler".into(), self.compiler.identity),
            ("the recipe".into(), recipe),
        ]);
        inputs.extend(step.rustc.iter().map(|version| ("rustc".into(), Digest::of(version))));
        inputs.extend(step.sources.iter().map(|(name, tree)| (format!("the source `{name}`"), tree.key)));
        inputs.extend(step.needs.iter().map(|need| (format!("`{}`", need.name), need.key)));
        inputs
    }
}

//! Walks from a manifest's recipes to steps with keys.

use super::source::Sources;
use super::usage::{Setting, Usage, Written};
use super::{Effort, Host, Inputs, Step, script};
use crate::base::digest::Digest;
use crate::catalog::{Catalog, Cpu, Destination, Kind, Spanned, Style, Target};
use crate::host::{Compiler, tools};
use anyhow::{Result, bail, ensure};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

type Mention<'a> = Written<'a, &'a str>;

/// A recipe's name, and whether its host has a builder.
type Place<'a> = (&'a str, bool);

struct Resolver<'a> {
    catalog: &'a Catalog,
    target: &'a Target,
    effort: Effort,
    cpu: Arc<Cpu>,
    sources: Sources,
    fingerprints: HashMap<&'a str, Digest>,
    /// What every library needs.
    toolchain: Option<Vec<Mention<'a>>>,
    resolved: HashMap<Place<'a>, Arc<Step>>,
    steps: Vec<Arc<Step>>,
}

/// A step that waits for its needs.
struct Open<'a> {
    usage: Usage<'a>,
    host: &'a Arc<Host>,
    /// Each with whether it is private.
    wanted: Vec<(Mention<'a>, bool)>,
    found: Vec<Arc<Step>>,
}

pub struct Resolved {
    /// Each after its needs.
    pub steps: Vec<Arc<Step>>,
    /// Those that were asked for.
    pub roots: Vec<Arc<Step>>,
}

pub fn steps<'a>(
    catalog: &'a Catalog,
    target: &'a Target,
    host: &'a Arc<Host>,
    effort: Effort,
    recipes: impl IntoIterator<Item = &'a Spanned<String>>,
) -> Result<Resolved> {
    let mut resolver = Resolver {
        catalog,
        target,
        effort,
        cpu: Arc::new(catalog.cpu(target)?),
        sources: Sources::default(),
        fingerprints: HashMap::new(),
        toolchain: None,
        resolved: HashMap::new(),
        steps: Vec::new(),
    };
    let names = BTreeSet::from_iter(recipes.into_iter().map(|name| target.in_place_of(name.get_ref())));
    let roots = names.into_iter().map(|name| resolver.step(name, host)).collect::<Result<_>>()?;
    Ok(Resolved { steps: resolver.steps, roots })
}

impl<'a> Resolver<'a> {
    /// All hosts with one builder share the target's code.
    fn place(&self, name: &str, host: &'a Arc<Host>) -> Result<(Place<'a>, &'a Arc<Host>)> {
        let recipe = self.catalog.recipe(name)?;
        let host = host.builder.as_ref().filter(|_| recipe.kind.runs_on_the_target()).unwrap_or(host);
        Ok(((&recipe.name, host.builder.is_some()), host))
    }

    /// It keeps its own stack, as a chain of needs may be longer than the thread's allows.
    fn step(&mut self, name: &str, host: &'a Arc<Host>) -> Result<Arc<Step>> {
        let (place, host) = self.place(name, host)?;
        if let Some(step) = self.resolved.get(&place) {
            return Ok(step.clone());
        }
        let (mut stack, mut depths) = (vec![self.open(place.0, host)?], HashMap::from([(place, 0)]));
        loop {
            let top = stack.last_mut().expect("the first step ends the loop");
            let Some((need, _)) = top.wanted.get(top.found.len()).cloned() else {
                let step = self.close(stack.pop().expect("it was just seen"))?;
                if stack.is_empty() {
                    return Ok(step);
                }
                continue;
            };
            let (place, host) = self.place(need.value, top.host)?;
            if let Some(step) = self.resolved.get(&place) {
                top.found.push(step.clone());
            } else if let Some(first) = depths.insert(place, stack.len()) {
                let path = Vec::from_iter(stack[first..].iter().map(|open| open.usage.recipe.name.as_str()));
                let message = format!("recipes need each other: {} -> {}", path.join(" -> "), place.0);
                return Err(need.error(&message, "remove one of these needs"));
            } else {
                stack.push(self.open(place.0, host)?);
            }
        }
    }

    fn open(&mut self, name: &str, host: &'a Arc<Host>) -> Result<Open<'a>> {
        let setting = Setting { catalog: self.catalog, target: self.target, host, effort: self.effort };
        let usage = setting.usage_of(self.catalog.recipe(name)?)?;
        let recipe = usage.recipe;
        if let Some(reason) = setting.names_of(recipe).find_map(|name| host.rules()?.1.lacks.get(name)) {
            let help = "help: leave out the component that has it, or give --host native";
            bail!("`{name}` cannot be built for {}: {reason}\n{help}", host.name);
        }
        if let Some(reason) = usage.refusal() {
            let target = &self.target.name;
            bail!("`{name}` cannot be built for {target}: {reason}\nhelp: `kiln search` lists each library's targets");
        }
        ensure!(
            recipe.destination() == Destination::Sysroot || host.ready.is_some(),
            "`{name}` is built in a prefix, and so cannot be in a bundle\nhelp: run `kiln add {name}` in a project"
        );
        usage.require_parameters()?;

        let mut wanted = Vec::from_iter(usage.needs().map(|need| (need, false)));
        if recipe.kind == Kind::Library && host.ready.is_none() {
            wanted.extend(self.toolchain(setting)?.iter().map(|need| (need.clone(), false)));
        }
        wanted.extend(recipe.private_needs.iter().map(|name| (Written::name(name, &recipe.document), true)));
        wanted.iter_mut().for_each(|(need, _)| need.value = self.target.in_place_of(need.value));
        wanted.sort_by_key(|(need, _)| need.value);
        wanted.dedup_by_key(|(need, _)| need.value);
        for (need, _) in wanted.iter().filter(|_| recipe.kind == Kind::Host) {
            if self.catalog.recipe(need.value)?.kind != Kind::Host {
                let message = format!("a host recipe is shared by all targets, but `{}` is built for one", need.value);
                return Err(need.error(&message, format!("give `{name}` kind = \"cross\"")));
            }
        }
        for (need, _) in wanted.iter().filter(|_| host.ready.is_some()) {
            let needed = self.catalog.recipe(need.value)?;
            if needed.kind != Kind::Library {
                let help = "the toolchain is there without a need, and `tools` names programs of the machine";
                return Err(need.error("a project's library can need only other libraries", help));
            }
            if needed.destination() != recipe.destination() {
                let help = "a prefix has its own C library and ABI, so give both recipes one `layout`";
                return Err(need.error(&format!("`{}` has another layout than `{name}`", need.value), help));
            }
        }
        Ok(Open { usage, host, wanted, found: Vec::new() })
    }

    fn toolchain(&mut self, setting: Setting<'a>) -> Result<&[Mention<'a>]> {
        if self.toolchain.is_none() {
            let mut parts = Vec::new();
            for name in &self.target.bundle {
                let recipe = setting.recipe(name.get_ref())?;
                if recipe.kind != Kind::Library && recipe.builds_libraries {
                    parts.push(Written::name(name, &self.target.document));
                }
            }
            self.toolchain = Some(parts);
        }
        Ok(self.toolchain.as_deref().unwrap_or_default())
    }

    fn close(&mut self, Open { usage, host, wanted, found }: Open<'a>) -> Result<Arc<Step>> {
        let (recipe, upstream) = (usage.recipe, usage.upstream()?);
        let [mut needs, mut private_needs] = [false, true].map(|is_private| {
            let pairs = found.iter().zip(&wanted).filter(|(_, wanted)| wanted.1 == is_private);
            Vec::from_iter(pairs.map(|(step, _)| step.clone()))
        });
        let mut runnable_needs = Vec::new();
        if let Some(builder) = &host.builder {
            needs = self.all_for(&needs, host)?;
            private_needs = self.all_for(&private_needs, host)?;
            let names = needs.iter().chain(&private_needs).map(|need| &need.name).chain([&recipe.name]);
            runnable_needs = names.map(|name| self.step(name, builder)).collect::<Result<_>>()?;
        }

        let sources = self.sources.of(&usage)?;
        let (version, rustc) = (upstream.version.clone().unwrap_or_default(), usage.rustc()?);
        let text = |value: &Spanned<String>| value.get_ref().clone();
        let mut step = Step {
            key: Digest::default(),
            inputs: Inputs::new(),
            name: recipe.name.clone(),
            target: (recipe.kind != Kind::Host).then(|| self.target.name.clone()),
            host: host.clone(),
            kind: recipe.kind,
            destination: recipe.destination(),
            has_host_compiler: host.ready.is_none() || recipe.host_compiler,
            cpu: self.cpu.clone(),
            description: recipe.description.clone(),
            license: recipe.license.clone(),
            license_files: recipe.license_files.iter().map(text).collect(),
            cpe: recipe.cpe.as_ref().or(upstream.cpe.as_ref()).map(text),
            tools: recipe.tools.iter().map(|(name, tool)| (text(name), tool.package().into())).collect(),
            cost: usage.cost(),
            uses_ninja: recipe.build.get_ref().style == Style::Ninja,
            script: script::write(&usage, &version, rustc.as_deref())?,
            version,
            rustc,
            sources,
            needs,
            private_needs,
            runnable_needs,
        };
        step.inputs = step.own_inputs();
        step.inputs.append(&mut self.machines_inputs(&usage)?);
        step.key = Digest::of_value(&step.inputs);
        let step = Arc::new(step);
        self.resolved.insert((&recipe.name, host.builder.is_some()), step.clone());
        self.steps.push(step.clone());
        Ok(step)
    }

    /// A target's library was built with the builder's compiler, and this host wants its own in that place.
    fn all_for(&mut self, needs: &[Arc<Step>], host: &'a Arc<Host>) -> Result<Vec<Arc<Step>>> {
        let mut seen = BTreeSet::new();
        let names = super::order::with_needs(needs).into_iter().map(|need| &need.name);
        names.filter(|&name| seen.insert(name)).map(|name| self.step(name, host)).collect()
    }

    fn machines_inputs(&mut self, Usage { recipe, setting, .. }: &Usage<'a>) -> Result<Inputs> {
        let mut inputs = BTreeMap::new();
        for (name, _) in recipe.tools.iter().filter(|(_, tool)| tool.changes_output()) {
            let name = name.get_ref().as_str();
            if !self.fingerprints.contains_key(name) {
                self.fingerprints.insert(name, tools::fingerprint(name)?);
            }
            inputs.insert(format!("the machine's `{name}`"), self.fingerprints[name]);
        }
        let ready = setting.host.ready.as_ref().filter(|_| recipe.host_compiler);
        let compiler = ready.map(|ready| Compiler::detect(&ready.home)).transpose()?;
        inputs.extend(compiler.iter().map(|compiler| ("the machine's compiler".into(), compiler.identity)));
        let include_path = compiler.as_ref().map_or(&setting.host.include_path, |compiler| &compiler.include_path);
        for name in recipe.headers.iter().map(Spanned::get_ref) {
            inputs.insert(format!("the machine's <{name}>"), include_path.fingerprint(name)?);
        }
        Ok(inputs)
    }
}

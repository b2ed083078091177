//! Finds a manifest's tables that can have no effect.

use super::usage::{Setting, Written};
use crate::base::diagnostic::suggest;
use crate::catalog::Kind;
use anyhow::Result;
use std::collections::BTreeSet;

/// `built` are the recipes of one plan. A family's tables may be for parts that only some of its targets have.
pub fn refuse_tables<'a>(setting: Setting<'a>, built: impl Iterator<Item = &'a str>) -> Result<()> {
    let target = setting.target;
    let mut used = BTreeSet::from_iter(built);
    used.extend(target.components.values().flat_map(|it| it.replace.values()).map(|name| name.get_ref().as_str()));
    let mut doubtful = Vec::from_iter(target.recipes.keys().chain(target.replace.keys()));
    doubtful.retain(|name| !target.inherits(name) && !used.contains(target.in_place_of(name.get_ref())));
    // Any project may add a library.
    doubtful.retain(|name| !setting.recipe(name.get_ref()).is_ok_and(|recipe| recipe.kind == Kind::Library));
    if doubtful.is_empty() || setting.catalog.is_excerpt() {
        return Ok(());
    }

    let mut waiting = Vec::from_iter(target.all_bundled().map(|name| name.get_ref().as_str()).chain(used.clone()));
    let mut seen = BTreeSet::new();
    while let Some(name) = waiting.pop().map(|name| target.in_place_of(name)) {
        if !seen.insert(name) {
            continue;
        }
        // A mistake in a component's recipe is shown when that component is asked for.
        let Ok(recipe) = setting.recipe(name) else { return Ok(()) };
        waiting.extend(setting.usage(name)?.needs().map(|need| need.value));
        waiting.extend(recipe.private_needs.iter().map(|need| need.get_ref().as_str()));
        let sources = recipe.sources.values().map(|source| source.get_ref());
        let lenders = sources.filter(|source| source.patched != Some(false)).flat_map(|source| &source.recipe);
        used.extend(lenders.map(|lender| target.in_place_of(lender.get_ref())).chain([name]));
    }
    let Some(at) = doubtful.into_iter().find(|name| !used.contains(target.in_place_of(name.get_ref()))) else {
        return Ok(());
    };
    let name = at.get_ref();
    let help = format!("remove this, or add the recipe to a `bundle`; or {}", suggest(name, used));
    Err(Written::name(at, &target.document).error(&format!("{} never builds `{name}`", target.name), help))
}

//! Shows what the rules propose for a file, without building or running anything.

use keyfit_source::SourceCode;

use crate::Patch;
use crate::material::Material;

pub struct Listed {
    pub cost: u32,
    pub patch: Patch,
}

/// The cheapest first, or only those of one rule. An edit that two rules propose counts for the cheaper.
/// `None` if the source can't be parsed.
pub fn list_edits(source: &SourceCode, rule: Option<&str>) -> Option<Vec<Listed>> {
    let tree = source.tree()?;
    let material = Material::new(source.language, &tree, &[], &Default::default());
    let wanted = material.edits_where(|edit| rule.is_none_or(|name| name == edit.reason.rule));
    let listed = |index: usize| {
        let edit = &material.edits[index];
        let edited = source.edited(material.splices(&[index]))?;
        Some(Listed {
            cost: edit.cost,
            patch: Patch::new(source, &edited, vec![edit.reason.clone()]),
        })
    };
    Some(wanted.into_iter().filter_map(listed).collect())
}

//! Takes the solution out of a Markdown post. Every other line is left blank, so that lines keep
//! their numbers.

use std::collections::BTreeSet;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use crate::syntax::outline::{Outline, parts};
use crate::written::Written;
use crate::{Language, Layout, NoProgram, SOLUTION, SourceNote, detect, entry};

/// A block of code, between backticks or only indented.
struct Fence {
    /// The word after the opening backticks. `None` if it has none of those.
    label: Option<String>,
    /// Of its code, from 0.
    first_line: usize,
    code: String,
}

pub(crate) fn has_fence(text: &str) -> bool {
    fences(text).iter().any(|fence| fence.label.is_some())
}

/// One of a post's solutions, with the helpers that it needs.
pub struct PostedSolution {
    /// Where it starts in the post.
    pub line: u32,
    pub language: Language,
    pub program: String,
}

/// For a user to choose from.
pub fn solutions_in_post(text: &str) -> Vec<PostedSolution> {
    let fences = fences(text);
    let posted = |rival: &Rival<'_>| {
        let Written { code, layout, language, .. } = written(text, &fences, rival);
        PostedSolution { line: rival.line(), language, program: layout.program(&code) }
    };
    rivals(&fences, None).iter().map(posted).collect()
}

/// The last whole solution is taken, as a post goes from first tries to the final code.
pub(crate) fn code_of(text: &str, chosen: Option<Language>) -> Result<Written, NoProgram> {
    let fences = fences(text);
    let rivals = rivals(&fences, chosen);
    let best = rivals.iter().max_by_key(|rival| rival.is_whole).ok_or(NoProgram::NoSolution)?;
    let note = (rivals.len() > 1).then_some(SourceNote::OneOfSeveral(best.line()));
    Ok(Written { notes: note.into_iter().collect(), ..written(text, &fences, best) })
}

/// A block that may be the solution.
struct Rival<'f> {
    fence: &'f Fence,
    language: Language,
    has_the_name: bool,
    /// It is no excerpt.
    is_whole: bool,
}

impl Rival<'_> {
    fn line(&self) -> u32 {
        self.fence.first_line as u32 + 1
    }
}

fn rivals(fences: &[Fence], chosen: Option<Language>) -> Vec<Rival<'_>> {
    // A label is often wrong or missing, so the code itself comes first.
    let language_of = |fence: &Fence| {
        detect::language_of(&fence.code)
            .or_else(|| Language::named(fence.label.as_ref()?))
            .or(chosen)
    };
    let mut rivals = Vec::new();
    for fence in fences {
        let language =
            language_of(fence).filter(|&found| chosen.is_none_or(|chosen| chosen == found));
        let Some(language) = language else { continue };
        let outline = language.outline(&fence.code);
        let entry = entry::find(language, &outline);
        if entry.is_found {
            let (has_the_name, is_whole) = (entry.name == SOLUTION, !outline.has_errors());
            rivals.push(Rival { fence, language, has_the_name, is_whole });
        }
    }
    // Beside a `solution`, another function of two parameters is a helper.
    if rivals.iter().any(|rival| rival.has_the_name) {
        rivals.retain(|rival| rival.has_the_name);
    }
    rivals
}

fn written(text: &str, fences: &[Fence], main: &Rival<'_>) -> Written {
    let mut lines = vec![""; text.lines().count()];
    for fence in with_helpers(main.fence, fences, main.language) {
        for (line, code) in lines.iter_mut().skip(fence.first_line).zip(fence.code.lines()) {
            *line = code;
        }
    }
    Written {
        language: main.language,
        code: lines.join("\n") + "\n",
        layout: Layout { is_post: true, ..Layout::of_code(text) },
        notes: Vec::new(),
    }
}

/// `main`, and the fences that define what it uses and lacks, for a post that goes piece by piece.
fn with_helpers<'f>(main: &'f Fence, fences: &'f [Fence], language: Language) -> Vec<&'f Fence> {
    let mut others: Vec<(&Fence, Outline<'_>)> =
        fences.iter().map(|fence| (fence, language.outline(&fence.code))).collect();
    others.retain(|(_, outline)| !outline.has_errors());
    let main_outline = language.outline(&main.code);
    let mut used: BTreeSet<&str> = main_outline.names_in(main_outline.root());
    let mut defined = definitions(&main_outline);
    let mut taken = vec![main];
    loop {
        let supplies = |(_, outline): &(&Fence, Outline<'_>)| {
            let offered = definitions(outline);
            offered.is_disjoint(&defined) && offered.iter().any(|name| used.contains(name.as_str()))
        };
        let Some(position) = others.iter().rposition(supplies) else { return taken };
        let (fence, outline) = others.remove(position);
        used.extend(outline.names_in(outline.root()));
        defined.extend(definitions(&outline));
        taken.push(fence);
    }
}

/// The names of its functions, and of what it imports.
fn definitions(outline: &Outline<'_>) -> BTreeSet<String> {
    let imports = parts(outline.root()).filter(|part| part.kind().starts_with("import"));
    let imported = imports.flat_map(|import| outline.names_in(import)).map(str::to_owned);
    outline.functions().iter().map(|function| function.name.to_owned()).chain(imported).collect()
}

fn fences(text: &str) -> Vec<Fence> {
    let (mut fences, mut open) = (Vec::new(), None);
    for (event, range) in Parser::new(text).into_offset_iter() {
        match event {
            Event::Start(Tag::CodeBlock(kind)) => {
                let label = match kind {
                    CodeBlockKind::Fenced(info) => {
                        Some(info.split_whitespace().next().unwrap_or("").to_owned())
                    }
                    CodeBlockKind::Indented => None,
                };
                let first_line =
                    text[..range.start].matches('\n').count() + usize::from(label.is_some());
                open = Some(Fence { label, first_line, code: String::new() });
            }
            Event::Text(piece) => open.iter_mut().for_each(|fence| fence.code += &piece),
            Event::End(TagEnd::CodeBlock) => fences.extend(open.take()),
            _ => {}
        }
    }
    fences
}

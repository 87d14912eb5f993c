//! For the languages of the JVM: takes out tests, and imports that need a library.

use std::collections::BTreeSet;

use tree_sitter::Node;

use crate::SourceNote;
use crate::adapter::Adapter;
use crate::syntax::outline::{is_name, parts, within};

const TEST_LIBRARIES: [&str; 7] = [
    "org.junit",
    "junit.",
    "org.assertj",
    "org.hamcrest",
    "org.testng",
    "kotlin.test",
    "io.kotest",
];

pub(super) const DOORS: &str = "File FileChannel FileHandler FileOutputStream FileWriter Files Formatter \
    Path Paths PrintStream PrintWriter RandomAccessFile createTempFile \
    Desktop ProcessBuilder exec \
    DatagramSocket HttpClient ServerSocket Socket SocketChannel URI URL";

/// These open a file if they are given its name.
pub(super) const HARMLESS_USES: &[(&str, &str)] =
    &[("PrintStream", "System."), ("PrintWriter", "System.")];

struct Import<'t> {
    node: Node<'t>,
    path: &'t str,
    /// The name that it brings in, or `*`.
    name: &'t str,
}

pub(super) fn adapt(adapter: &mut Adapter<'_>, entry: &str) {
    let outline = adapter.outline;
    let imports: Vec<Import<'_>> = parts(outline.root())
        .filter(is_import)
        .map(|node| {
            let words = outline.text_of(node).trim_end_matches(';').split_whitespace();
            let mut words = words.filter(|word| !matches!(*word, "import" | "static" | "as"));
            let path = words.next().unwrap_or("");
            Import { node, path, name: words.next().or(path.rsplit('.').next()).unwrap_or("") }
        })
        .collect();
    let (for_tests, others): (Vec<_>, Vec<_>) = imports
        .iter()
        .partition(|import| TEST_LIBRARIES.iter().any(|library| import.path.starts_with(library)));
    if !for_tests.is_empty() {
        drop_tests(adapter, &for_tests, entry);
    }
    drop_unused(adapter, &others);
}

pub(super) fn is_import(node: &Node<'_>) -> bool {
    matches!(node.kind(), "import_declaration" | "import")
}

fn drop_tests(adapter: &mut Adapter<'_>, imports: &[&Import<'_>], entry: &str) {
    let outline = adapter.outline;
    let is_annotation = |node: &Node<'_>| {
        node.kind().ends_with("annotation") && outline.text_of(*node) != "@Override"
    };
    let is_from_a_library = |name: &str| {
        name.to_lowercase().starts_with("assert")
            || imports.iter().any(|import| import.name == name)
    };
    for function in outline.functions().iter().filter(|function| function.name != entry) {
        let is_test = within(function.node).any(|node| is_annotation(&node))
            || outline.names_in(function.node).into_iter().any(is_from_a_library);
        if is_test {
            adapter.replace(function.node.byte_range(), "");
        }
    }
    let annotations = within(outline.root()).filter(is_annotation);
    for node in annotations.chain(imports.iter().map(|import| import.node)) {
        adapter.replace(node.byte_range(), "");
    }
    adapter.note(SourceNote::SkippedImports);
}

/// Editors add imports by accident, often of classes that only some JDKs have.
fn drop_unused(adapter: &mut Adapter<'_>, imports: &[&Import<'_>]) {
    let outline = adapter.outline;
    let code = parts(outline.root()).filter(|part| !is_import(part));
    let names = code.flat_map(within).filter(is_name);
    let used: BTreeSet<&str> = names
        .filter(|name| !adapter.has_replaced(&name.byte_range()))
        .map(|name| outline.text_of(name))
        .collect();
    for import in imports {
        let is_standard = ["java.", "kotlin."].iter().any(|root| import.path.starts_with(root));
        let is_unused = match import.name {
            "*" => !is_standard,
            // Kotlin may use an operator without its name.
            name => !used.contains(name) && !import.path.starts_with("kotlin."),
        };
        if is_unused {
            adapter.replace(import.node.byte_range(), "");
            if !is_standard {
                adapter.note(SourceNote::SkippedImports);
            }
        }
    }
}

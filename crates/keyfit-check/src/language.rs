//! The languages whose source files can be checked.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    JavaScript,
    Cpp,
    Java,
    Kotlin,
}

impl Language {
    pub const ALL: [Self; 5] =
        [Self::Python, Self::JavaScript, Self::Cpp, Self::Java, Self::Kotlin];

    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "python",
            Self::JavaScript => "javascript",
            Self::Cpp => "cpp",
            Self::Java => "java",
            Self::Kotlin => "kotlin",
        }
    }

    /// By its name or an extension, in any case.
    pub fn named(word: &str) -> Option<Self> {
        let word = word.to_ascii_lowercase();
        let bare = word.trim_end_matches(|c: char| c.is_ascii_digit());
        Self::ALL.into_iter().find(|own| own.name() == bare).or(Self::of_extension(bare))
    }

    pub(crate) fn grammar(self) -> tree_sitter::Language {
        match self {
            Self::Python => tree_sitter_python::LANGUAGE,
            Self::JavaScript => tree_sitter_javascript::LANGUAGE,
            Self::Cpp => tree_sitter_cpp::LANGUAGE,
            Self::Java => tree_sitter_java::LANGUAGE,
            Self::Kotlin => tree_sitter_kotlin_ng::LANGUAGE,
        }
        .into()
    }

    pub fn of_extension(extension: &str) -> Option<Self> {
        Some(match &*extension.to_ascii_lowercase() {
            "py" => Self::Python,
            "js" | "mjs" | "cjs" => Self::JavaScript,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "java" => Self::Java,
            "kt" => Self::Kotlin,
            _ => return None,
        })
    }

    pub fn is_compiled(self) -> bool {
        !matches!(self, Self::Python | Self::JavaScript)
    }

    /// The function as the judge gives it.
    pub fn signature(self) -> &'static str {
        match self {
            Self::Python => "def solution(key, lock)",
            Self::JavaScript => "function solution(key, lock)",
            Self::Cpp => "bool solution(vector<vector<int>> key, vector<vector<int>> lock)",
            Self::Java => "public boolean solution(int[][] key, int[][] lock)",
            Self::Kotlin => "fun solution(key: Array<IntArray>, lock: Array<IntArray>): Boolean",
        }
    }
}

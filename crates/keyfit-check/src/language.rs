//! The languages whose source files can be checked.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    JavaScript,
    Cpp,
    Java,
    Kotlin,
}

/// A solution as the user wrote it.
#[derive(Clone, Debug)]
pub struct SourceCode {
    /// The file's name, for messages.
    pub name: String,
    pub language: Language,
    /// With `\n` at the end of each line.
    pub text: String,
    has_crlf: bool,
}

impl SourceCode {
    /// `text` may have any line ends.
    pub fn new(name: &str, language: Language, text: &str) -> Self {
        let has_crlf = text.contains("\r\n");
        Self {
            name: name.to_owned(),
            language,
            text: text.replace("\r\n", "\n").replace('\r', "\n"),
            has_crlf,
        }
    }

    /// `text` with the line ends of the user's file.
    pub(crate) fn as_saved(&self, text: &str) -> String {
        if self.has_crlf { text.replace('\n', "\r\n") } else { text.to_owned() }
    }
}

impl Language {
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

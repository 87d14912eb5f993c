import js from "@eslint/js";
import globals from "globals";

export default [
  {
    ignores: [
      "target/",
      "web/dist/",
      ".tools/",
      ".fuzz/",
      "crates/keyfit-cli/tests/solutions/",
      "crates/keyfit-cli/tests/attempts/",
      "crates/keyfit-cli/assets/",
      "crates/keyfit-source/tests/",
      "bench/corpus/",
      "bench/forms/",
    ],
  },
  js.configs.recommended,
  {
    files: ["web/**/*.js"],
    languageOptions: { globals: { ...globals.browser, BUILD: "readonly" } },
  },
  { files: ["**/*.cjs", "web/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["tests/**/*.js", "bench/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];

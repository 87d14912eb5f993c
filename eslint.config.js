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
      "crates/keyfit-cli/assets/",
      "crates/keyfit-check/tests/",
      "bench/slips/",
      "bench/forms/",
    ],
  },
  js.configs.recommended,
  {
    files: ["web/**/*.js"],
    languageOptions: { globals: { ...globals.browser, BUILD: "readonly" } },
  },
  { files: ["**/*.cjs", "web/build.js"], languageOptions: { globals: globals.node } },
  {
    files: ["tests/**/*.js", "bench/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];

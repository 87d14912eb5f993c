import js from "@eslint/js";
import globals from "globals";

export default [
  {
    ignores: [
      "target/",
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
  { files: ["web/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.cjs"], languageOptions: { globals: globals.node } },
  {
    files: ["tests/page/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];

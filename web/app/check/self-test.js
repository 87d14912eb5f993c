// For a language that can't run here: the steps of running a copy of the file elsewhere, and bringing
// one line back.

import { copyButton, make } from "../elements.js";
import { words } from "../strings.js";

/**
 * @param {string} program
 * @param {string} output What has been pasted so far.
 * @param {(output: string) => void} onOutput
 */
export function stepsOf(program, output, onOutput) {
  const text = words();
  const copier = copyButton(program, text.selfTestCopy, text.copyIt);
  copier.classList.add("primary");
  const listing = make("textarea", {
    id: "self-test-program",
    readOnly: true,
    value: program,
    rows: 8,
    wrap: "off",
    ariaLabel: text.selfTestCopy,
  });
  const field = make("textarea", {
    id: "self-test-output",
    value: output,
    rows: 3,
    placeholder: "KEYFIT1:…:END",
    spellcheck: false,
  });
  field.oninput = () => onOutput(field.value);
  return make(
    "section",
    { className: "card self-test" },
    make("h2", {}, text.selfTestTitle),
    make("p", {}, text.selfTestWhy),
    make(
      "ol",
      {},
      make(
        "li",
        {},
        make("p", {}, text.selfTestStep1),
        copier,
        make("details", {}, make("summary", {}, text.showCopy), listing),
      ),
      make("li", {}, make("p", {}, text.selfTestStep2)),
      make("li", {}, make("label", { htmlFor: field.id }, text.selfTestStep3), field),
    ),
  );
}

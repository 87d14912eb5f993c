// The script of the page that `keyfit check --html` writes: a run for each fault, and the switches.

import { mount } from "./index.js";
import { wordsIn } from "./strings.js";
import { element } from "./variables.js";

/** @type {{ lang: "en" | "ko", runs: import("./run.js").Data[] }} */
const data = JSON.parse(document.getElementById("data")?.textContent ?? "");
const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
const settings = { lang: data.lang, theme: prefersDark ? "dark" : "light", chosen: 0 };

const [header, host] = [element("header", ""), element("main", "")];
document.body.style.cssText =
  "margin: 0; height: 100dvh; display: grid; grid-template: auto minmax(0, 1fr) / minmax(0, 1fr); font-family: system-ui";
header.style.cssText =
  "display: flex; flex-wrap: wrap; align-items: center; gap: 0.4rem; padding: 0.4rem 0.5rem";
document.body.append(header, host);

/** @param {string} id @param {string} label @param {Partial<typeof settings>} change */
function button(id, label, change) {
  const onclick = () => {
    Object.assign(settings, change);
    watch = draw("chosen" in change ? undefined : watch.moment);
    document.getElementById(id)?.focus();
  };
  const made = Object.assign(element("button", "", label), { id, onclick });
  made.style.minHeight = "2.2rem";
  return made;
}

/** @param {number} [moment] */
function draw(moment) {
  const { lang, theme, chosen } = settings;
  const words = wordsIn[lang];
  Object.assign(document.documentElement, { lang }).style.colorScheme = theme;
  document.title = words.title;
  const title = element("h1", "", words.title);
  title.style.cssText = "flex: 1 0 auto; margin: 0; font-size: 1.1rem";
  const faults = data.runs.map((_, index) =>
    Object.assign(button(`fault-${index + 1}`, words.fault(index + 1), { chosen: index }), {
      ariaPressed: String(index === chosen),
    }),
  );
  faults[chosen].style.fontWeight = "800";
  header.replaceChildren(
    title,
    ...(faults.length > 1 ? faults : []),
    button("language", words.otherLanguage, { lang: lang === "ko" ? "en" : "ko" }),
    Object.assign(button("theme", "◐", { theme: theme === "dark" ? "light" : "dark" }), {
      ariaLabel: words.theme,
    }),
  );
  return mount(host, data.runs[chosen], { lang, theme, moment });
}

let watch = draw();
addEventListener("keydown", (event) => watch.onKey(event));

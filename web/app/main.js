// The site: two tabs, the language and the theme, links, and dropped files.

import { CheckTab } from "./check/tab.js";
import { draft, keep } from "./draft.js";
import { byId } from "./elements.js";
import { ExploreTab } from "./explore/tab.js";
import { Safekeeping } from "./history/safekeeping.js";
import { readLink } from "./links.js";
import { lasting } from "./storage.js";
import { language, words } from "./strings.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const theme = () => draft.theme ?? (prefersDark.matches ? "dark" : "light");

const explore = new ExploreTab();
const check = new CheckTab(({ pair, at }) => {
  explore.open(pair, at);
  showTab("explore");
  byId("explore-tab", HTMLElement).focus();
});
const safekeeping = new Safekeeping(check.code, explore);

/** @param {"check" | "explore"} tab */
function showTab(tab) {
  keep({ tab });
  for (const name of ["check", "explore"]) {
    byId(name, HTMLElement).hidden = name !== tab;
    byId(`${name}-tab`, HTMLElement).ariaCurrent = name === tab ? "page" : null;
  }
  if (tab === "explore") explore.update();
}

function redraw() {
  document.documentElement.lang = language();
  document.documentElement.dataset.theme = theme();
  document.title = words().title;
  const word = (/** @type {string | null} */ name) =>
    String(/** @type {any} */ (words())[name ?? ""]);
  for (const element of document.querySelectorAll("[data-text]"))
    element.textContent = word(element.getAttribute("data-text"));
  for (const element of document.querySelectorAll("[data-label]"))
    element.ariaLabel = word(element.getAttribute("data-label"));
  check.redraw();
  explore.redraw();
}

const badLink = byId("bad-link", HTMLElement);
const doubtfulLink = byId("doubtful-link", HTMLElement);

async function followLink() {
  const link = await readLink(location.hash).catch(() => null);
  if (link === undefined) return;
  badLink.hidden = link !== null;
  doubtfulLink.hidden = true;
  // From here on it is the user's own draft, which a reload must not replace.
  history.replaceState(null, "", location.pathname + location.search);
  if (!link) return;
  const open = () => {
    doubtfulLink.hidden = true;
    if ("pair" in link) explore.open(link.pair);
    else check.openLink(link);
    showTab("pair" in link ? "explore" : "check");
  };
  if (!("pair" in link && link.looksCut)) return open();
  doubtfulLink.hidden = false;
  byId("open-anyway", HTMLButtonElement).onclick = open;
}

byId("check-tab", HTMLButtonElement).onclick = () => showTab("check");
byId("explore-tab", HTMLButtonElement).onclick = () => showTab("explore");
byId("other-language", HTMLButtonElement).onclick = () => (
  keep({ lang: language() === "ko" ? "en" : "ko" }),
  redraw()
);
byId("theme", HTMLButtonElement).onclick = () => (
  keep({ theme: theme() === "dark" ? "light" : "dark" }),
  redraw()
);
prefersDark.onchange = redraw;
addEventListener("hashchange", followLink);
// After a click and not at its start, when the page would move under the pointer.
for (const type of ["click", "input", "paste", "drop"])
  addEventListener(type, () => (badLink.hidden = true), { capture: true });
addEventListener("click", ({ detail, target }) => {
  // After a pointer's click, Space should play the search and not repeat the button.
  if (detail > 0 && target instanceof HTMLButtonElement && draft.tab === "explore") target.blur();
});
lasting.onChange = () => {
  byId("not-saving", HTMLElement).hidden = lasting.isSaving;
  safekeeping.askToPersist();
};

addEventListener(
  "dragover",
  (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
);
addEventListener("drop", (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length === 0) return;
  event.preventDefault();
  if (byId("history", HTMLDialogElement).open) safekeeping.import(files);
  else if (draft.tab === "explore") explore.read(files);
  else check.open(files);
});

redraw();
showTab(draft.tab === "explore" ? "explore" : "check");
document.body.classList.remove("loading");
check.resume();
followLink();
// Without one, all still works but the use offline.
navigator.serviceWorker?.register("service-worker.js").catch(() => {});

// The dialog in which a run is watched. It has an entry in the browser's history, so Back closes it.

import { mount } from "../../watch/index.js";
import { byId } from "../elements.js";
import { language } from "../strings.js";

const IS_WATCHING = "keyfit.watching";

const dialog = byId("watching", HTMLDialogElement);

/** @param {import("../../watch/run.js").Data} run */
export function watch(run) {
  dialog.showModal();
  history.pushState(IS_WATCHING, "");
  const settings = { lang: language(), theme: document.documentElement.dataset.theme ?? "light" };
  const watching = mount(byId("watched", HTMLElement), run, settings);
  dialog.onkeydown = (event) => watching.onKey(event);
}

byId("close-watching", HTMLButtonElement).onclick = () => dialog.close();
dialog.onclose = () => history.state === IS_WATCHING && history.back();
addEventListener("popstate", () => dialog.close());

// One pair, drawn. `mount` is the whole interface.

import cells from "./cells.css";
import colours from "./colours.css";
import { connect } from "./controls.js";
import style from "./viewer.css";
import markup from "./viewer.html";
import { Viewer } from "./viewer.js";

/** @import { Data } from "./model.js" */
/** @import { View } from "./viewer.js" */

/**
 * Draws `data` in a shadow root of `element`, so that a page may hold several viewers and its own
 * ids and styles. To draw another pair there, call the returned function and mount again.
 * @param {HTMLElement} element
 * @param {Data} data
 * @param {object} [options]
 * @param {string} [options.theme] Given by a page that has its own title and switches. The keys
 *   of that whole page then reach the viewer while it is in sight.
 * @param {Partial<View>} [options.view] Where to go on from.
 * @param {(settings: { lang: string, theme: string, title: string }) => void} [options.onSettings]
 * @returns {() => View} Removes the viewer, and tells where it was.
 */
export function mount(element, data, { theme, view = {}, onSettings } = {}) {
  const root = element.shadowRoot ?? element.attachShadow({ mode: "open" });
  root.innerHTML = `<style>${colours}${cells}${style}</style>${markup}`;
  element.toggleAttribute("data-embedded", theme !== undefined);
  const viewer = new Viewer(
    root,
    data,
    { ...view, theme },
    ({ settings: { lang, theme }, words }) => onSettings?.({ lang, theme, title: words.title }),
  );
  if (theme === undefined) {
    root.getElementById("head")?.setAttribute("role", "banner");
    root.getElementById("body")?.setAttribute("role", "main");
  }
  const listeners = new AbortController();
  connect(viewer, theme === undefined ? element : document.body, listeners.signal);
  return () => {
    viewer.pause();
    listeners.abort();
    root.replaceChildren();
    return viewer.view;
  };
}

// One pair, drawn. `mount` is the whole interface.

import { connect } from "./controls.js";
import style from "./viewer.css";
import markup from "./viewer.html";
import { Viewer } from "./viewer.js";

/** @import { Data } from "./model.js" */

/**
 * Draws `data` in a shadow root of `element`, so that a page may hold several viewers and its own
 * ids and styles. To draw another pair there, call the returned function and mount again.
 * @param {HTMLElement} element
 * @param {Data} data
 * @param {(settings: { lang: string, theme: string, title: string }) => void} [onSettings]
 * @returns {() => void} Removes the viewer.
 */
export function mount(element, data, onSettings) {
  const root = element.shadowRoot ?? element.attachShadow({ mode: "open" });
  root.innerHTML = `<style>${style}</style>${markup}`;
  const viewer = new Viewer(root, data, ({ settings: { lang, theme }, words }) =>
    onSettings?.({ lang, theme, title: words.title }),
  );
  const listeners = new AbortController();
  connect(viewer, element, listeners.signal);
  return () => {
    viewer.pause();
    listeners.abort();
    root.replaceChildren();
  };
}

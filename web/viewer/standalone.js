// The script of the page that `keyfit explain --html` writes: one viewer that fills the page.

import { mount } from "./index.js";

const data = JSON.parse(document.getElementById("data")?.textContent ?? "");

mount(document.body, data, {
  onSettings({ lang, theme, title }) {
    document.documentElement.lang = lang;
    document.documentElement.style.colorScheme = theme;
    document.title = [title, data.name].filter(Boolean).join(" · ");
  },
});

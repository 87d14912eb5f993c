// The probes of a trial, which protocol.rs describes.
"use strict";

const [FIRST_ROUND, ROUNDS_END, VISITS_TO_RECORD, MORE_ITEMS] = [0, 1, 3, 4];
const [STARTS_A_ROUND, NEEDS_AN_OPEN_ROUND, NEVER_RUNS] = [1, 2, 4];
const [SITES, RECORD_BYTES, MOST_ITEMS, MOST_DEPTH] = [4096, 1_500_000, 16, 3];

/** @param {unknown} value @param {number} most Items of a list. @returns {string} */
function shown(value, most, depth = 0) {
  if (typeof value === "boolean") return value ? "T" : "F";
  if (typeof value === "number" || typeof value === "bigint") return String(value);
  if (typeof value === "string")
    return `[${Array.from(value.slice(0, most), (letter) => `c${letter.charCodeAt(0)},`).join("")}]`;
  const items = depth < MOST_DEPTH && itemsOf(value)?.slice(0, most);
  return items
    ? `[${Array.from(items, (item) => `${shown(item, most, depth + 1)},`).join("")}]`
    : "?";
}

/** To look into any other iterable might use it up. @param {unknown} value */
function itemsOf(value) {
  if (Array.isArray(value)) return value;
  if (value instanceof Set || value instanceof Map) return [...value.keys()];
  return value && typeof value === "object" ? Object.values(value) : undefined;
}

class Probes {
  settings = new Int32Array(SITES);
  visits = new Int32Array(SITES);
  rounds = 0;
  isOpen = true;
  words = "";

  /** @param {(amount: number) => boolean} spend */
  constructor(spend) {
    this.spend = spend;
  }

  /** Comes before each run. @param {string[]} switches Each site, and then its setting. */
  reset(switches) {
    this.settings.fill(0);
    this.visits.fill(0);
    Object.assign(this, { rounds: 0, isOpen: true, words: "" });
    for (let position = 0; position < switches.length; position += 2)
      this.settings[Number(switches[position])] = Number(switches[position + 1]);
  }

  /** @param {number} site */
  at(site) {
    const { settings } = this;
    const setting = settings[site];
    if (setting & STARTS_A_ROUND) {
      this.spend(1);
      this.isOpen = this.rounds >= settings[FIRST_ROUND] && this.rounds < settings[ROUNDS_END];
      this.rounds++;
    }
    const runs = !(setting & NEVER_RUNS) && (this.isOpen || !(setting & NEEDS_AN_OPEN_ROUND));
    if (settings[VISITS_TO_RECORD] && (runs || setting & STARTS_A_ROUND)) {
      this.spend(1);
      if (this.visit(site)) this.words += `${site} `;
    }
    return runs;
  }

  /** @param {number} site @param {unknown} value */
  see(site, value) {
    if (this.settings[VISITS_TO_RECORD] && this.visit(site))
      this.words += `${site}=${shown(value, MOST_ITEMS * (this.settings[MORE_ITEMS] ? 8 : 1))} `;
    return value;
  }

  /** Counts it, and says whether the record takes it. @param {number} site */
  visit(site) {
    const isWanted = ++this.visits[site] <= this.settings[VISITS_TO_RECORD];
    return isWanted && this.words.length < RECORD_BYTES;
  }

  /** What follows the reply. */
  record() {
    if (!this.settings[VISITS_TO_RECORD]) return "";
    let totals = "";
    for (let site = 0; site < SITES; site++)
      if (this.visits[site]) totals += `${site}*${this.visits[site]} `;
    return `\x1e${this.words}${totals}`;
  }
}

module.exports = { Probes };

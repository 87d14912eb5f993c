// A recorded run of the learner's code, and what its variables hold at any moment of it.

/**
 * `watches` in keyfit-report makes these.
 *
 * @typedef {number | boolean | null | Array<any>} Value It is null if it could not be recorded.
 * @typedef {[variable: number, row: number, col: number, written: number | null]} Touch
 * @typedef {"" | "call" | "turn" | "placement"} Start
 * @typedef {[line: number, owner: number, start: Start, values: [number, Value][], cells: Touch[]]} Moment
 *
 * @typedef {object} Data
 * @property {number} position Among the runs of its report.
 * @property {Record<"en" | "ko", string>} sentence What goes wrong, and what should have happened.
 * @property {[number, string][]} lines Of the code, each with the number that the user sees.
 * @property {[name: string, owner: number | null][]} variables The owner is a function.
 * @property {Moment[]} moments
 * @property {number} opensAt
 * @property {boolean} isCut
 *
 * @typedef {object} Held A variable at one moment.
 * @property {string} name
 * @property {Value} value
 * @property {boolean} isNew It was set at this moment.
 * @property {boolean} isOfACaller
 * @property {Touch[]} cells Those that were read or written at this moment.
 */

/** Rows of numbers, as opposed to a list of points. @param {Value} value @returns {value is number[][]} */
export function isAGrid(value) {
  const isARow = (/** @type {Value} */ row) =>
    Array.isArray(row) && row.length > 2 && row.every((cell) => !Array.isArray(cell));
  return Array.isArray(value) && value.length > 0 && value.every(isARow);
}

/** Python counts a negative index from the end. @param {number} index @param {number} length */
export const fromEitherEnd = (index, length) => (index < 0 ? index + length : index);

export class Run {
  /** @param {Data} data */
  constructor(data) {
    this.data = data;
    this.last = data.moments.length - 1;
  }

  /** The moments at which a turn or a placement starts. @param {Start} unit */
  startsOf(unit) {
    const { moments } = this.data;
    const all = (/** @type {Start} */ wanted) =>
      moments.flatMap(([, , start], index) => (start === wanted ? [index] : []));
    // Where the loop over the turns is the innermost, each of its passes is a placement too.
    const starts = all(unit);
    return starts.length === 0 && unit === "placement" ? all("turn") : starts;
  }

  /** Plays the run from its start. @param {number} end @returns {Held[]} */
  variablesAt(end) {
    const { moments, variables } = this.data;
    /** @type {Map<number, Value>} */
    const values = new Map();
    /** The functions that have been called and have not returned. @type {number[]} */
    let stack = [];
    for (const [, owner, start, news, cells] of moments.slice(0, end + 1)) {
      stack = stack.includes(owner) ? stack.slice(0, stack.indexOf(owner) + 1) : [...stack, owner];
      if (start === "call")
        for (const known of values.keys()) if (variables[known][1] === owner) values.delete(known);
      for (const [variable, value] of news) values.set(variable, value);
      for (const cell of cells) if (cell[3] !== null) write(values, cell);
    }
    const [, current, , news, cells] = moments[end];
    const held = [...values].flatMap(([variable, value]) => {
      const [name, owner] = variables[variable];
      const isOfACaller = owner !== null && owner !== current;
      const touched = cells.filter(([touchedVariable]) => touchedVariable === variable);
      // A caller's grid may be the very one that this function is changing, and is seen again only later.
      const mayBeStale = isOfACaller && Array.isArray(value) && touched.length === 0;
      if (value === null || mayBeStale || (owner !== null && !stack.includes(owner))) return [];
      const isNew = news.some(([changed]) => changed === variable);
      return [{ variable, name, value, isNew, isOfACaller, cells: touched }];
    });
    return held.sort((one, other) => one.variable - other.variable);
  }
}

/** The recorded value itself stays as it was. @param {Map<number, Value>} values @param {Touch} touch */
function write(values, [variable, row, col, written]) {
  const grid = values.get(variable) ?? null;
  if (!isAGrid(grid)) return;
  const line = grid.at(row);
  if (line?.at(col) === undefined) return;
  const changed = [...grid];
  changed[fromEitherEnd(row, grid.length)] = line.map((cell, index) =>
    index === fromEitherEnd(col, line.length) ? (written ?? cell) : cell,
  );
  values.set(variable, changed);
}

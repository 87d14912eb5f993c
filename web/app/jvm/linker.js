// Writes the JavaScript by which one function reaches classes, fields and methods.

import { PRIVATE } from "./class-file.js";
import { dotted } from "./descriptors.js";
import { Lacking } from "./stops.js";
import { markOf } from "./types.js";

/** @import { Reference } from "./class-file.js" */
/** @import { Type } from "./types.js" */

export const quoted = JSON.stringify;

/** Its methods take any descriptor, so their natives are found by name alone. */
const VAR_HANDLE = "java/lang/invoke/VarHandle";

export class Linker {
  /** The objects that the code refers to, and their names in it. @type {Map<unknown, string>} */
  constants = new Map();

  /** @param {Type} home The class that the code is in. */
  constructor(home) {
    this.home = home;
    this.machine = home.machine;
  }

  /** @param {unknown} value */
  constant(value) {
    if (!this.constants.has(value)) this.constants.set(value, `k${this.constants.size}`);
    return String(this.constants.get(value));
  }

  /** @param {string[]} parameters @param {string} body @returns {Function} */
  finish(parameters, body) {
    const { support } = this.machine;
    const source = `"use strict";return(function(${parameters}){${body}})`;
    const make = new Function(...Object.keys(support), ...this.constants.values(), source);
    return make(...Object.values(support), ...this.constants.keys());
  }

  /** A class that is lacking matters only if the code gets there. @param {string} name @param {(type: Type) => string} write */
  withType(name, write) {
    try {
      return write(this.machine.type(name));
    } catch (error) {
      if (error instanceof Lacking) return `lacks(${quoted(error.message)}).value`;
      throw error;
    }
  }

  /** `code`, once `type` is initialised. The solution's classes are so anew for each case. @param {Type} type @param {string} code */
  ready(type, code) {
    if (type === this.home || (type.isReady && !type.isOwn)) return code;
    const name = this.constant(type);
    return `(${name}.isReady||machine.initialise(${name}),${code})`;
  }

  /** @param {string} name */
  allocation(name) {
    return this.withType(
      name,
      (type) => `new(${this.ready(type, this.constant(type.Instance))})()`,
    );
  }

  /** @param {Type} type @param {string} name */
  fieldIn(type, name) {
    const field = type.field(name);
    if (!field) throw new Lacking(`${dotted(type.name)}.${name}`);
    return field;
  }

  /** @param {Reference} reference @param {string} [object] None for a static field. */
  field({ owner, name }, object) {
    return this.withType(owner, (type) => {
      const field = this.fieldIn(type, name);
      if (object) return `${object}[${quoted(field.key)}]`;
      return `${this.ready(field.owner, this.constant(field))}.value`;
    });
  }

  /** @param {"static" | "special" | "virtual"} kind @param {Reference} reference @param {string[]} values The object first, if any. */
  call(kind, { owner, name, descriptor }, values) {
    const key = name + descriptor;
    return this.withType(owner, (type) => {
      const [object, ...rest] = values;
      if (owner === VAR_HANDLE && Object.hasOwn(this.machine.natives[owner], name))
        return `${this.constant(this.machine.natives[owner][name])}.call(${object ?? null},${rest})`;
      const method = type.method(key);
      if (!method) throw new Lacking(`${dotted(owner)}.${name}`);
      if (kind === "static")
        return `${this.ready(method.owner, this.constant(method))}.run(${values})`;
      if (kind === "special") return `${this.constant(method)}.run.call(${values})`;
      if (method.flags & PRIVATE)
        return `${this.constant(method)}.run.call(notNull(${object}),${rest})`;
      return `${object}[${quoted(key)}](${rest})`;
    });
  }

  /** Whether an object that is not null belongs to a type. @param {string} object @param {string} name */
  belongs(object, name) {
    if (name[0] !== "[") return `${object}[${quoted(markOf(name))}]`;
    return this.withType(name, (type) => `${object}.type.isA(${this.constant(type)})`);
  }

  /** @param {string} value @param {string} name @param {string} spare A variable that may be overwritten. */
  cast(value, name, spare) {
    const fits = `(${spare}=${value})===null||${this.belongs(spare, name)}`;
    return `(${fits}?${spare}:badCast(${spare},${quoted(name)}))`;
  }

  /** @param {{ type: string, value: any }} literal */
  literal({ type, value }) {
    const { machine } = this;
    if (type === "string") return this.constant(machine.intern(value));
    if (type === "class")
      return this.withType(value, (type) => this.constant(machine.mirrorOf(type)));
    return `(${Object.is(value, -0) ? "-0" : value}${type === "J" ? "n" : ""})`;
  }
}

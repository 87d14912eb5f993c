// The classes of a running program.
//
// An object is a JavaScript object whose prototype has its methods, under their names and
// descriptors, and a mark for each type that it belongs to. A long is a BigInt, any other primitive
// is a number, and an array is a typed or a plain array.

import { ABSTRACT, INTERFACE, PRIVATE, STATIC } from "./class-file.js";
import { zeroOf } from "./descriptors.js";

/** @import { ClassFile, Member } from "./class-file.js" */
/** @import { Machine } from "./machine.js" */

/** @typedef {Member & { owner: Type, key: string, value: any }} Field A static one has its value. */

export const markOf = (/** @type {string} */ typeName) => `is ${typeName}`;

export class Method {
  /** @param {Type} owner @param {Member} member */
  constructor(owner, { flags, name, descriptor, attributes }) {
    this.owner = owner;
    this.flags = flags;
    this.name = name;
    this.descriptor = descriptor;
    this.codeStart = attributes.Code;
    this.key = name + descriptor;
    /** @type {Function | undefined} */
    this.made = undefined;
    const method = this;
    /** @type {Function} */
    this.run = /** @this {any} */ function (/** @type {any[]} */ ...values) {
      return method.make().apply(this, values);
    };
  }

  /** A method is translated when it is first called. */
  make() {
    return (this.run = this.made ??= this.owner.machine.implement(this));
  }
}

export class Type {
  /** @type {Map<string, Method>} */
  methods = new Map();
  /** @type {Map<string, Field>} */
  fields = new Map();
  /** Its static initialiser has run, or is running. */
  isReady = false;
  /** It is a part of the solution, and not of the library. */
  isOwn = false;
  /** Of an array. @type {Type | undefined} */
  component;
  /** Of an array of primitives: Int32Array or the like. @type {any} */
  Typed;
  /** @type {Type | undefined} */
  arrayType;
  /** Its java.lang.Class. @type {any} */
  mirror;
  /** @type {any} */
  madeConstructor;
  /** @type {Set<Type> | undefined} */
  knownAncestors;

  /**
   * @param {Machine} machine @param {string} name
   * @param {{ parent?: Type, interfaces?: Type[], file?: ClassFile, descriptor?: string }} parts
   */
  constructor(machine, name, { parent, interfaces = [], file, descriptor = `L${name};` }) {
    this.machine = machine;
    this.name = name;
    this.descriptor = descriptor;
    this.parent = parent;
    this.interfaces = interfaces;
    this.file = file;
    this.flags = file?.flags ?? 0;
    for (const member of file?.methods ?? []) {
      const method = new Method(this, member);
      this.methods.set(method.key, method);
    }
    for (const { flags, name, descriptor, attributes } of file?.fields ?? []) {
      const key = parent?.field(name) ? `$${name} of ${this.name}` : `$${name}`;
      this.fields.set(name, { flags, name, descriptor, attributes, owner: this, key, value: null });
    }
  }

  get isInterface() {
    return (this.flags & INTERFACE) !== 0;
  }

  /** Itself, its superclasses and all its interfaces. @returns {Set<Type>} */
  get ancestors() {
    const direct = () => (this.parent ? [this.parent, ...this.interfaces] : []);
    return (this.knownAncestors ??= new Set([
      this,
      ...direct().flatMap((type) => [...type.ancestors]),
    ]));
  }

  /** @param {Type} other @returns {boolean} */
  isA(other) {
    if (this === other) return true;
    if (this.component && other.component) return this.component.isA(other.component);
    return this.ancestors.has(other);
  }

  /** @param {string} name @returns {Field | undefined} */
  field(name) {
    for (const type of this.ancestors) if (type.fields.has(name)) return type.fields.get(name);
  }

  /** A class's method comes before any interface's. @param {string} key */
  method(key) {
    /** @type {Method | undefined} */
    let best;
    for (const type of this.ancestors) {
      const method = type.methods.get(key);
      if (!method) continue;
      if (type === this || !type.isInterface) return method;
      if (method.flags & (STATIC | PRIVATE)) continue;
      const isFirstBody = best && best.flags & ABSTRACT && !best.owner.isA(type);
      if (!best || type.isA(best.owner) || isFirstBody) best = method;
    }
    return best;
  }

  /** Makes an object whose fields are all zero. */
  get Instance() {
    return (this.madeConstructor ??= this.makeConstructor());
  }

  makeConstructor() {
    const settings = [...this.ancestors]
      .flatMap((type) => [...type.fields.values()])
      .filter(({ flags }) => !(flags & STATIC))
      .map(({ key, descriptor }) => {
        const zero = descriptor === "J" ? "0n" : zeroOf(descriptor);
        return `this[${JSON.stringify(key)}]=${zero}`;
      });
    const constructor = new Function(settings.join(";"));
    constructor.prototype = Object.create(this.parent?.Instance.prototype ?? null);
    this.furnish(constructor.prototype);
    return constructor;
  }

  /** Gives a prototype what this type adds to its parent. @param {any} prototype */
  furnish(prototype) {
    prototype.type = this;
    for (const type of this.ancestors) {
      if (this.parent?.ancestors.has(type)) continue;
      prototype[markOf(type.name)] = true;
      for (const { key, flags, name } of type.methods.values()) {
        if (flags & (STATIC | PRIVATE | ABSTRACT) || name === "<init>") continue;
        const owner = this;
        prototype[key] = /** @this {any} */ function (/** @type {any[]} */ ...values) {
          const method = /** @type {Method} */ (owner.method(key));
          return (prototype[key] = method.make()).apply(this, values);
        };
      }
    }
  }
}

// A Java virtual machine with one thread. It translates bytecode to JavaScript, and runs the JDK's
// own class library, so that collections, strings and exceptions behave just as at the judge.

import { ClassFile, STATIC } from "./class-file.js";
import { PRIMITIVES, STRING, dotted, isPrimitive, nameOf, zeroOf } from "./descriptors.js";
import { libraryNatives, startLibrary } from "./natives/library.js";
import { reflectionNatives } from "./natives/reflection.js";
import { unsafeNatives } from "./natives/unsafe.js";
import { Halt, Lacking } from "./stops.js";
import { supportFor } from "./support.js";
import { translate } from "./translation.js";
import { newTypedArray } from "./typed-arrays.js";
import { Type, markOf } from "./types.js";

/** @import { Method } from "./types.js" */

/**
 * Methods written in JavaScript, by class, and then by name, with or without a descriptor. They
 * take the place of any bytecode. Those of an object get it as `this`.
 * @typedef {Record<string, Record<string, (this: any, ...values: any[]) => unknown>>} Natives
 */

/** What the command gives the JVM. Only a single allocation is held to it. */
const HEAP_BYTES = 512 << 20;

const ARRAY_INTERFACES = ["java/lang/Cloneable", "java/io/Serializable"];

export class Machine {
  /** @type {Map<string, Type>} */
  types = new Map();
  /** The class files of the solution. @type {Map<string, Uint8Array>} */
  ownFiles = new Map();
  /** @type {Map<string, any>} */
  interned = new Map();
  /** The solution's loops and calls count `ticks` down, and call `onTime` whenever they run out. */
  clock = { ticks: 0, onTime() {} };
  /** Is told the length of all that is printed. @type {(length: number) => void} */
  onPrint = () => {};

  /**
   * There can be one in a worker, as it gives JavaScript's arrays the methods of Java's.
   * @param {Map<string, Uint8Array>} library @param {(machine: Machine) => Natives} moreNatives
   */
  constructor(library, moreNatives = () => ({})) {
    this.library = library;
    /** @type {Natives} */
    this.natives = {};
    for (const natives of [libraryNatives, reflectionNatives, unsafeNatives, moreNatives])
      for (const [name, methods] of Object.entries(natives(this)))
        Object.assign((this.natives[name] ??= {}), methods);
    this.support = supportFor(this);
    for (const descriptor of [...Object.keys(PRIMITIVES), "V"])
      this.types.set(nameOf(descriptor), new Type(this, nameOf(descriptor), { descriptor }));
    this.furnishArrays(Array.prototype, this.type("[Ljava/lang/Object;"));
    for (const [descriptor, { Array }] of Object.entries(PRIMITIVES))
      this.furnishArrays(Array.prototype, this.type(`[${descriptor}`));
    this.JavaString = this.type("java/lang/String").Instance;
    startLibrary(this);
    // There is no room to prepare it when it is needed.
    this.StackOverflow = this.create("java/lang/StackOverflowError").type.Instance;
  }

  /** @param {object} prototype @param {Type} type */
  furnishArrays(prototype, type) {
    const members = { ...type.parent?.Instance.prototype, type };
    for (const name of ARRAY_INTERFACES) members[markOf(name)] = true;
    for (const [key, value] of Object.entries(members))
      Object.defineProperty(prototype, key, { value, writable: true });
  }

  /** @param {string} name @returns {Type} */
  type(name) {
    let type = this.types.get(name);
    if (!type) this.types.set(name, (type = this.load(name)));
    return type;
  }

  /** @param {string} name */
  load(name) {
    if (name[0] === "[") {
      const interfaces = ARRAY_INTERFACES.map((name) => this.type(name));
      const parent = this.type("java/lang/Object");
      const type = new Type(this, name, { parent, interfaces, descriptor: name });
      type.component = this.type(nameOf(name.slice(1)));
      type.Typed = PRIMITIVES[name[1]]?.Array;
      return type;
    }
    const bytes = this.ownFiles.get(name) ?? this.library.get(name);
    if (!bytes) throw new Lacking(dotted(name));
    const file = new ClassFile(bytes);
    const parent = file.parent ? this.type(file.parent) : undefined;
    const interfaces = file.interfaces.map((name) => this.type(name));
    const type = new Type(this, name, { parent, interfaces, file });
    type.isOwn = this.ownFiles.has(name);
    return type;
  }

  /** Puts another solution in the place of the last. @param {Map<string, Uint8Array>} files */
  replaceSolution(files) {
    for (const [name, type] of this.types) {
      let element = type;
      while (element.component) element = element.component;
      if (element.isOwn) this.types.delete(name);
    }
    this.ownFiles = files;
  }

  /** Sets the static fields, unless that has been done. @param {Type} type */
  initialise(type) {
    if (type.isReady) return type;
    type.isReady = true;
    try {
      for (const field of type.fields.values()) {
        if (!(field.flags & STATIC)) continue;
        const [{ file }, start] = [type, field.attributes.ConstantValue];
        const constant = start && file?.literal(file.view.getUint16(start));
        if (!constant) field.value = zeroOf(field.descriptor);
        else
          field.value = constant.type === "string" ? this.intern(constant.value) : constant.value;
      }
      if (type.parent) this.initialise(type.parent);
      type.methods.get("<clinit>()V")?.run();
    } catch (error) {
      type.isReady = false;
      throw error;
    }
    return type;
  }

  /** @param {Method} method @returns {Function} */
  implement(method) {
    const natives = this.natives[method.owner.name] ?? {};
    const key = [method.key, method.name].find((key) => Object.hasOwn(natives, key));
    if (!key) return translate(method);
    const native = natives[key];
    if (!method.descriptor.endsWith(")Z")) return native;
    return /** @this {any} */ function (/** @type {any[]} */ ...values) {
      return native.apply(this, values) ? 1 : 0;
    };
  }

  /** @param {string} typeName @param {string} key @param {any[]} values */
  callStatic(typeName, key, ...values) {
    return this.initialise(this.type(typeName))
      .method(key)
      ?.run(...values);
  }

  /** An object on which no constructor has run. @param {string} typeName @param {object} fields */
  allocate(typeName, fields = {}) {
    return Object.assign(new (this.type(typeName).Instance)(), fields);
  }

  /** @param {string} typeName @param {any[]} values */
  create(typeName, descriptor = "()V", ...values) {
    const type = this.initialise(this.type(typeName));
    const object = new type.Instance();
    type.methods.get(`<init>${descriptor}`)?.run.call(object, ...values);
    return object;
  }

  /** @param {string} descriptor @param {any} value */
  box(descriptor, value) {
    if (!isPrimitive(descriptor)) return value;
    const { box } = PRIMITIVES[descriptor];
    return this.callStatic(box, `valueOf(${descriptor})L${box};`, value);
  }

  /** @param {Type} type Of the array. @param {number} length */
  newArray(type, length) {
    const { Typed } = type;
    this.checkRoom(length, Typed?.BYTES_PER_ELEMENT ?? 4);
    return Typed ? newTypedArray(Typed, length) : this.arrayOf(type, new Array(length).fill(null));
  }

  /** @param {number} length @param {number} itemBytes */
  checkRoom(length, itemBytes) {
    if (length < 0) throw this.error("NegativeArraySizeException", String(length));
    if (length * itemBytes > HEAP_BYTES) throw this.error("OutOfMemoryError", "Java heap space");
  }

  /** Makes `items` a Java array. @param {Type} type @param {any} items */
  arrayOf(type, items) {
    items.type = type;
    return items;
  }

  /** @param {string} text */
  string(text) {
    const units = new Uint16Array(text.length);
    let bits = 0;
    for (let at = 0; at < text.length; at++) bits |= units[at] = text.charCodeAt(at);
    const string = new this.JavaString();
    // A String has a byte for each character if that is enough, and two otherwise.
    string.$coder = bits > 0xff ? 1 : 0;
    string.$value = bits > 0xff ? new Int8Array(units.buffer) : new Int8Array(units);
    return string;
  }

  /** @param {any} string @returns {string} */
  text({ $value, $coder }) {
    let text = "";
    for (let at = 0; at < $value.length; at += 1 + $coder)
      text += String.fromCharCode(($value[at] & 0xff) | ($coder ? $value[at + 1] << 8 : 0));
    return text;
  }

  /** @param {string} text */
  intern(text, string = undefined) {
    if (!this.interned.has(text)) this.interned.set(text, string ?? this.string(text));
    return this.interned.get(text);
  }

  /** @param {Type} type @returns {any} */
  mirrorOf(type) {
    return (type.mirror ??= this.allocate("java/lang/Class", {
      mirrored: type,
      $componentType: type.component ? this.mirrorOf(type.component) : null,
    }));
  }

  /** @param {string} name Of a class in java.lang. @param {string} [message] */
  error(name, message) {
    const string = message === undefined ? null : this.string(message);
    return this.create(`java/lang/${name}`, `(${STRING})V`, string);
  }

  /**
   * What Java would have thrown. Translated code leaves it to JavaScript to notice a null or a full
   * stack. Whatever no Java code may catch is thrown on.
   * @param {any} thrown @param {number} [line] Of the solution. The innermost is kept.
   */
  throwable(thrown, line) {
    if (thrown instanceof Error) {
      if (thrown instanceof Halt) throw Object.assign(thrown, { line: thrown.line ?? line });
      if (/call stack size|too much recursion/.test(thrown.message))
        thrown = new this.StackOverflow();
      else if (thrown instanceof TypeError && /\bnull\b/.test(thrown.message))
        thrown = this.error("NullPointerException");
      else if (/allocation failed|out of memory/i.test(thrown.message))
        thrown = this.error("OutOfMemoryError", "Java heap space");
      else throw thrown;
    }
    thrown.line ??= line;
    return thrown;
  }
}

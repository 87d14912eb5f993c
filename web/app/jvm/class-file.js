// Reads a class file, as chapter 4 of the JVM specification describes it. Most of a library's
// constants and code are never used, so they are decoded only when asked for.

export const [PRIVATE, STATIC, INTERFACE, ABSTRACT] = [0x2, 0x8, 0x200, 0x400];

const [UTF8, INTEGER, FLOAT, LONG, DOUBLE, CLASS, STRING] = [1, 3, 4, 5, 6, 7, 8];

/** The bytes after the tag of each kind of constant. Text has its own length besides. */
const CONSTANT_SIZES = [0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2];

/**
 * @typedef {Record<string, number | undefined>} Attributes Where each starts in the file.
 * @typedef {{ flags: number, name: string, descriptor: string, attributes: Attributes }} Member
 * @typedef {{ owner: string, name: string, descriptor: string }} Reference
 * @typedef {{ start: number, end: number, target: number, caught?: string }} Handler
 * @typedef {ReturnType<ClassFile["codeAt"]>} Code
 */

export class ClassFile {
  /** Where each constant's tag is. */
  offsets = [0];
  /** @type {string[]} */
  texts = [];
  at = 8;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    for (const count = this.next(); this.offsets.length < count;) {
      const tag = bytes[this.at];
      this.offsets.push(this.at);
      if (tag === LONG || tag === DOUBLE) this.offsets.push(0);
      this.at += 1 + CONSTANT_SIZES[tag] + (tag === UTF8 ? this.view.getUint16(this.at + 1) : 0);
    }
    this.flags = this.next();
    this.name = this.nameAt(this.next());
    const parent = this.next();
    this.parent = parent ? this.nameAt(parent) : undefined;
    this.interfaces = this.list(() => this.nameAt(this.next()));
    this.fields = this.list(() => this.member());
    this.methods = this.list(() => this.member());
    this.attributes = this.readAttributes();
  }

  next() {
    return this.view.getUint16((this.at += 2) - 2);
  }

  /** @template T @param {() => T} read */
  list(read) {
    const items = [];
    for (let count = this.next(); count > 0; count--) items.push(read());
    return items;
  }

  /** @returns {Member} */
  member() {
    const [flags, name, descriptor] = [this.next(), this.text(this.next()), this.text(this.next())];
    return { flags, name, descriptor, attributes: this.readAttributes() };
  }

  readAttributes() {
    /** @type {Attributes} */
    const attributes = {};
    for (let count = this.next(); count > 0; count--) {
      const name = this.text(this.next());
      attributes[name] = this.at + 4;
      this.at += 4 + this.view.getUint32(this.at);
    }
    return attributes;
  }

  /** The number at `offset` within a constant. @param {number} index */
  part(index, offset = 0) {
    return this.view.getUint16(this.offsets[index] + 1 + offset);
  }

  /** @param {number} index */
  text(index) {
    return (this.texts[index] ??= this.decode(this.offsets[index] + 3, this.part(index)));
  }

  /** Unlike UTF-8, this has each half of a surrogate pair apart. @param {number} at @param {number} length */
  decode(at, length) {
    const { bytes } = this;
    const units = [];
    for (const end = at + length; at < end;) {
      const first = bytes[at++];
      if (first < 0x80) units.push(first);
      else if (first < 0xe0) units.push(((first & 31) << 6) | (bytes[at++] & 63));
      else units.push(((first & 15) << 12) | ((bytes[at++] & 63) << 6) | (bytes[at++] & 63));
    }
    return String.fromCharCode.apply(null, units);
  }

  /** The text of a class, a string or a method type. @param {number} index */
  nameAt(index) {
    return this.text(this.part(index));
  }

  /** @param {number} index Of a field, a method or a dynamic call. */
  nameAndType(index) {
    const pair = this.part(index, 2);
    return { name: this.text(this.part(pair)), descriptor: this.text(this.part(pair, 2)) };
  }

  /** @param {number} index @returns {Reference} */
  reference(index) {
    const { name, descriptor } = this.nameAndType(index);
    return { owner: this.nameAt(this.part(index)), name, descriptor };
  }

  /** @param {number} index */
  methodHandle(index) {
    return { kind: this.bytes[this.offsets[index] + 1], ...this.reference(this.part(index, 1)) };
  }

  /** @param {number} index @returns {{ type: string, value: any }} */
  literal(index) {
    const [{ view }, at] = [this, this.offsets[index] + 1];
    const tag = this.bytes[at - 1];
    if (tag === INTEGER) return { type: "I", value: view.getInt32(at) };
    if (tag === FLOAT) return { type: "F", value: view.getFloat32(at) };
    if (tag === LONG) return { type: "J", value: view.getBigInt64(at) };
    if (tag === DOUBLE) return { type: "D", value: view.getFloat64(at) };
    if (tag !== STRING && tag !== CLASS) throw new Error(`a constant of kind ${tag}`);
    return { type: tag === STRING ? "string" : "class", value: this.nameAt(index) };
  }

  /** What makes the dynamic call at `index`, and the constants that it is given. @param {number} index */
  bootstrap(index) {
    this.at = Number(this.attributes.BootstrapMethods);
    const all = this.list(() => ({ handle: this.next(), given: this.list(() => this.next()) }));
    const { handle, given } = all[this.part(index)];
    return { maker: this.methodHandle(handle), given };
  }

  /** @param {number} start Of a method's attribute `Code`. */
  codeAt(start) {
    this.at = start;
    const [stackSize, localCount] = [this.next(), this.next()];
    const length = this.view.getUint32(this.at);
    const view = new DataView(this.bytes.buffer, this.bytes.byteOffset + this.at + 4, length);
    this.at += 4 + length;
    /** @type {Handler[]} */
    const handlers = this.list(() => {
      const [start, end, target, type] = [this.next(), this.next(), this.next(), this.next()];
      return { start, end, target, caught: type ? this.nameAt(type) : undefined };
    });
    return { stackSize, localCount, view, handlers, attributes: this.readAttributes() };
  }

  /** The line of the source that starts at each offset. @param {Attributes} attributes Of some code. */
  lines({ LineNumberTable }) {
    if (!LineNumberTable) return new Map();
    this.at = LineNumberTable;
    return new Map(this.list(() => [this.next(), this.next()]));
  }
}

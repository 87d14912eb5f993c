// Translates one method to a JavaScript function.
//
// Local variables become l0, l1 and so on. The operand stack holds expressions, which grow until a
// statement or a jump comes. Then each is *settled*: computed into s0, s1 and so on, by its depth.

import { STATIC } from "./class-file.js";
import { flowOf } from "./control-flow.js";
import { dotted, isWide, signatureOf } from "./descriptors.js";
import { INSTRUCTIONS } from "./instructions.js";
import { scan } from "./jumps.js";
import { Linker } from "./linker.js";
import { Lacking } from "./stops.js";

/** @import { ClassFile, Code } from "./class-file.js" */
/** @import { Method } from "./types.js" */

/** @typedef {{ code: string, isWide: boolean }} Operand */

const TICK = "if(--clock.ticks<0)lookAtClock();";

/** A browser's parser recurses into each bracket, so longer expressions are settled. */
const LONGEST_EXPRESSION = 2000;

/** @param {Method} method */
export function translate(method) {
  const { owner, codeStart } = method;
  if (!owner.file || !codeStart) throw new Lacking(`${dotted(owner.name)}.${method.name}`);
  return new Translation(method, owner.file, owner.file.codeAt(codeStart)).finish();
}

export class Translation {
  /** @type {Operand[]} */
  stack = [];
  /** Which operands are wide, at each target of a jump. @type {Map<number, boolean[]>} */
  shapes = new Map();
  body = "";
  offset = 0;

  /** @param {Method} method @param {ClassFile} file @param {Code} code */
  constructor(method, file, code) {
    this.method = method;
    this.file = file;
    this.code = code;
    this.linker = new Linker(method.owner);
    /** Only the solution's code keeps track of its line and of the time. */
    this.isOwn = method.owner.isOwn;
    const { offsets, jumps } = scan(code.view);
    this.offsets = offsets;
    this.flow = flowOf(code, jumps);
    for (const { target } of code.handlers) this.shapes.set(target, [false]);
  }

  /** The operand of the instruction that is one byte long. */
  byte(at = 1) {
    return this.code.view.getUint8(this.offset + at);
  }

  /** The operand of the instruction that is two bytes long. */
  index(at = 1) {
    return this.code.view.getUint16(this.offset + at);
  }

  /** The variable for an operand above the stack. An expression at that depth may overwrite it. */
  spare(above = 0) {
    return `s${this.stack.length + above}`;
  }

  /** @param {string} code @param {string} type */
  push(code, type = "I") {
    if (type === "V") return this.emit(`${code};`);
    this.stack.push({ code, isWide: isWide(type) });
    if (code.length > LONGEST_EXPRESSION) this.settle();
  }

  pop() {
    return /** @type {Operand} */ (this.stack.pop()).code;
  }

  /** @param {number} count */
  popMany(count) {
    return this.stack.splice(this.stack.length - count).map(({ code }) => code);
  }

  settle() {
    this.stack.forEach((operand, depth) => {
      if (operand.code !== `s${depth}`) this.body += `s${depth}=${operand.code};`;
      operand.code = `s${depth}`;
    });
  }

  /** What is still on the stack came first, and so is computed first. @param {string} statement */
  emit(statement) {
    this.settle();
    this.body += statement;
  }

  /** The code of a jump from here. @param {number} to */
  jump(to) {
    const shape = this.stack.map(({ isWide }) => isWide);
    this.shapes.set(to, shape);
    const tick = this.isOwn && to <= this.offset ? TICK : "";
    return tick + this.flow.jump({ from: this.offset, to });
  }

  /** The next instruction is reached only by a jump. @param {string} statement */
  leave(statement) {
    this.emit(statement);
    this.stack = [];
  }

  translateBody() {
    const lines = this.file.lines(this.isOwn ? this.code.attributes : {});
    let line = 0;
    for (const offset of this.offsets) {
      this.offset = offset;
      const isJoin = this.flow.joins.has(offset);
      if (isJoin) this.settle();
      const shape = this.shapes.get(offset);
      if (shape) this.stack = shape.map((isWide, depth) => ({ code: `s${depth}`, isWide }));
      this.body += this.flow.before(offset);
      line = lines.get(offset) ?? line;
      if (this.isOwn && (isJoin || lines.has(offset))) this.emit(`line=${line};`);
      INSTRUCTIONS[this.byte(0)](this);
    }
    return this.flow.around(this.body, this.isOwn ? "line" : "undefined");
  }

  finish() {
    const isStatic = this.method.flags & STATIC;
    let slot = isStatic ? 0 : 1;
    const parameters = signatureOf(this.method.descriptor).parameters.map((type) => {
      const name = `l${slot}`;
      slot += isWide(type) ? 2 : 1;
      return name;
    });
    const variables = isStatic ? ["s0"] : ["s0", "l0=this"];
    for (; slot < this.code.localCount; slot++) variables.push(`l${slot}`);
    for (let depth = 1; depth <= this.code.stackSize; depth++) variables.push(`s${depth}`);
    let body = this.translateBody();
    if (this.isOwn)
      body = `var line;try{${TICK}${body}}catch(thrown){throw machine.throwable(thrown,line)}`;
    return this.linker.finish(parameters, `var ${variables};${body}`);
  }
}

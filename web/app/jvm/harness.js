// Answers cases with a compiled Java solution, as KeyfitHarness.java does for the command.

import { reply } from "../../../crates/keyfit-run/src/toolchains/javascript/core.cjs";
import { ABSTRACT, STATIC } from "./class-file.js";
import { OBJECT, STRING } from "./descriptors.js";
import { resetStreams } from "./natives/library.js";
import { Exit, Halt, OutOfTime } from "./stops.js";

/** @import { Machine } from "./machine.js" */
/** @import { Field, Method, Type } from "./types.js" */

const LONGEST_TEXT = 1000;

export class Harness {
  /** The solution's classes, without the trial's. @type {Type[]} */
  types = [];
  /** The class with the switches and the fuel, in a trial. @type {Type | undefined} */
  trial;
  /** @type {Method | undefined} */
  solution;
  deadline = Infinity;

  /** @param {Machine} machine */
  constructor(machine) {
    this.machine = machine;
    machine.clock.onTime = () => {
      if (performance.now() > this.deadline) throw new OutOfTime();
    };
  }

  /** @param {Map<string, Uint8Array>} classFiles */
  load(classFiles) {
    this.machine.replaceSolution(classFiles);
    try {
      const types = [...classFiles.keys()].sort().map((name) => this.machine.type(name));
      this.trial = types.find(({ name }) => /(^|\/)KeyfitTrial$/.test(name));
      this.types = types.filter((type) => type !== this.trial);
    } catch (thrown) {
      return this.replyTo(thrown);
    }
    const found = this.types
      .flatMap((type) => [...type.methods.values()])
      .filter(({ key, flags }) => key.startsWith("solution([[I[[I)") && !(flags & ABSTRACT));
    this.solution = found.findLast(({ owner }) => /(^|[/$])Solution$/.test(owner.name)) ?? found[0];
    return reply(this.solution ? "ready" : "missing");
  }

  /** @param {string} request @param {number} limit In milliseconds. */
  ask(request, limit) {
    const [keySide, lockSide, key, lock, fuel, , ...switches] = request.trim().split(" ");
    for (const type of this.types) type.isReady = false;
    resetStreams(this.machine);
    const probes = this.trial && this.prepareTrial(this.trial, Number(fuel), switches.map(Number));
    this.deadline = performance.now() + limit;
    let line;
    try {
      const result = this.call(this.grid(Number(keySide), key), this.grid(Number(lockSide), lock));
      const rounds = probes?.$rounds ?? 0;
      if (result?.type.name !== "java/lang/Boolean")
        line = reply("other", rounds, this.show(result));
      else line = reply(String(Boolean(result.$value)), rounds);
    } catch (thrown) {
      line = this.replyTo(thrown);
    }
    return probes ? line + this.machine.text(probes[`record()${STRING}`]()) : line;
  }

  /** Returns its KeyfitProbes. @param {Type} trial @param {number} fuel @param {number[]} switches */
  prepareTrial(trial, fuel, switches) {
    this.machine.initialise(trial);
    const field = (/** @type {string} */ name) => /** @type {Field} */ (trial.field(name));
    const settings = field("on").value.fill(0);
    for (let at = 0; at < switches.length; at += 2) settings[switches[at]] = switches[at + 1];
    const probes = this.machine.create("KeyfitProbes", "([I)V", settings);
    field("fuel").value = Math.min(fuel, 2 ** 31 - 1);
    field("onAt").value = field("onSee").value = probes;
    return probes;
  }

  /** @param {number} side @param {string} digits */
  grid(side, digits) {
    const rows = Array.from({ length: side }, () => new Int32Array(side));
    for (let at = 0; at < digits.length; at++)
      rows[Math.floor(at / side)][at % side] = Number(digits[at]);
    return this.machine.arrayOf(this.machine.type("[[I"), rows);
  }

  /** The result, as an object. @param {Int32Array[]} key @param {Int32Array[]} lock */
  call(key, lock) {
    const method = /** @type {Method} */ (this.solution);
    const owner = this.machine.initialise(method.owner);
    const result = method.run.call(
      method.flags & STATIC ? null : this.instanceOf(owner),
      key,
      lock,
    );
    const resultType = method.descriptor.split(")")[1];
    return resultType === "V" ? null : this.machine.box(resultType, result);
  }

  /** An inner class needs an object of the class around it. @param {Type} type @returns {any} */
  instanceOf({ name, methods }) {
    const { machine } = this;
    if (methods.has("<init>()V")) return machine.create(name);
    const outer = name.replace(/\$[^$]*$/, "");
    if (outer !== name && methods.has(`<init>(L${outer};)V`))
      return machine.create(name, `(L${outer};)V`, this.instanceOf(machine.type(outer)));
    throw machine.error("NoSuchMethodException", `${name}.<init>()`);
  }

  /** @param {any} object */
  show(object) {
    const string = this.machine.callStatic(
      "java/lang/String",
      `valueOf(${OBJECT})${STRING}`,
      object,
    );
    return this.machine.text(string).slice(0, LONGEST_TEXT).replaceAll("\n", " ");
  }

  /** @param {unknown} thrown */
  replyTo(thrown) {
    if (thrown instanceof OutOfTime) return reply("stuck", thrown.line);
    if (thrown instanceof Exit) return reply("exit", thrown.line, thrown.message);
    if (thrown instanceof Halt) return reply("lacks", 0, thrown.message);
    let error = this.machine.throwable(thrown);
    while (error.$cause && error.$cause !== error) error = error.$cause;
    const word = error.type.name === "java/lang/OutOfMemoryError" ? "memory" : "thrown";
    return reply(word, error.line, this.show(error));
  }
}

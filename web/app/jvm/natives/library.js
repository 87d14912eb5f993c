// What the library of JDK 17 asks of a JVM and of a system. A native method that is in none of this
// folder's files is reported as lacking.

import { OBJECT, STRING } from "../descriptors.js";
import { Exit, Lacking } from "../stops.js";
import { translate } from "../translation.js";
import { copyOfTypedArray } from "../typed-arrays.js";

/** @import { Machine, Natives } from "../machine.js" */

const nothing = () => {};

/** @type {Record<string, string>} */
const PROPERTIES = {
  "file.encoding": "UTF-8",
  "file.separator": "/",
  "java.home": "/",
  "java.version": "17",
  "line.separator": "\n",
  "os.name": "Browser",
  "path.separator": ":",
  "user.dir": "/",
  "user.language": "en",
};

/** The data of the locales is left out. These are the same in English and in Korean. */
const NUMBER_SYMBOLS = {
  zeroDigit: "0",
  digit: "#",
  decimalSeparator: ".",
  groupingSeparator: ",",
  patternSeparator: ";",
  minusSign: "-",
  minusSignText: "-",
  percent: "%",
  percentText: "%",
  exponentialSeparator: "E",
  infinity: "∞",
  NaN: "NaN",
};

const MATH = "sin cos tan asin acos atan atan2 log log10 sqrt sinh cosh tanh expm1 log1p";

/** Does what a JVM does before `main`. @param {Machine} machine */
export function startLibrary(machine) {
  machine.initialise(machine.type("java/lang/String"));
  machine.callStatic("java/lang/System", "setJavaLangAccess()V");
  resetStreams(machine);
}

/** An empty input, and outputs that go nowhere. @param {Machine} machine */
export function resetStreams(machine) {
  const output = () =>
    machine.allocate("java/io/PrintStream", { $out: machine.create("keyfit/CountedOutput") });
  setStream(
    machine,
    "in",
    machine.create("java/io/ByteArrayInputStream", "([B)V", new Int8Array()),
  );
  setStream(machine, "out", output());
  setStream(machine, "err", output());
}

/** @param {Machine} machine @param {string} name @param {any} value */
function setStream(machine, name, value) {
  Object.assign(machine.type("java/lang/System").field(name) ?? {}, { value });
}

/** @param {Machine} machine @returns {Natives} */
export function libraryNatives(machine) {
  const bits = new DataView(new ArrayBuffer(8));
  let hashes = 0;
  /** @type {any} */
  let thread;

  const identityHash = (/** @type {any} */ object) =>
    object === null ? 0 : (object.identityHash ??= Math.imul(++hashes, 0x9e3779b1) >>> 1);

  /** @param {any} key @param {any} otherwise */
  function property(key, otherwise = null) {
    const name = machine.text(key);
    return Object.hasOwn(PROPERTIES, name) ? machine.intern(PROPERTIES[name]) : otherwise;
  }

  /** @param {any} from @param {number} start @param {any} to @param {number} at @param {number} count */
  function arraycopy(from, start, to, at, count) {
    if (!from.type.component || !to.type.component || from.constructor !== to.constructor)
      throw machine.error("ArrayStoreException", "arraycopy: type mismatch");
    if ((start | at | count) < 0 || start + count > from.length || at + count > to.length)
      throw machine.error("ArrayIndexOutOfBoundsException", badCopy(from, start, to, at, count));
    if (from === to) to.copyWithin(at, start, start + count);
    else if (count > 64 && from.subarray) to.set(from.subarray(start, start + count), at);
    else for (let done = 0; done < count; done++) to[at + done] = from[start + done];
  }

  /**
   * System.out has no encoder, which would take most of the time of a solution that prints.
   * @param {string} key @param {(printed: any) => number} lengthOf
   */
  function printing(key, lengthOf) {
    /** @type {Function | undefined} */
    let usual;
    /** @this {any} @param {any} printed */
    function print(printed) {
      if (this.$charOut === null) return machine.onPrint(lengthOf(printed));
      usual ??= translate(/** @type {any} */ (machine.type("java/io/PrintStream").method(key)));
      usual.call(this, printed);
    }
    return { [key]: print };
  }

  const run = (/** @type {any} */ action) => action[`run()${OBJECT}`]();
  const exit = (/** @type {number} */ code) => {
    throw new Exit(String(code));
  };
  const noThreads = () => {
    throw new Lacking("java.lang.Thread");
  };

  return {
    "java/lang/Object": {
      hashCode() {
        return identityHash(this);
      },
      clone() {
        if (Array.isArray(this)) return machine.arrayOf(/** @type {any} */ (this).type, [...this]);
        if (this.type.component) return copyOfTypedArray(this);
        if (!this.type.isA(machine.type("java/lang/Cloneable")))
          throw machine.error("CloneNotSupportedException", this.type.name);
        const copy = Object.assign(new this.type.Instance(), this);
        if (copy.identityHash) copy.identityHash = undefined;
        return copy;
      },
      notify: nothing,
      notifyAll: nothing,
    },
    "java/lang/System": {
      registerNatives: nothing,
      arraycopy,
      identityHashCode: identityHash,
      currentTimeMillis: () => BigInt(Date.now()),
      nanoTime: () => BigInt(Math.round(performance.now() * 1e6)),
      getProperty: property,
      getenv: () => null,
      lineSeparator: () => machine.intern("\n"),
      setIn0: (stream) => setStream(machine, "in", stream),
      setOut0: (stream) => setStream(machine, "out", stream),
      setErr0: (stream) => setStream(machine, "err", stream),
    },
    "java/lang/Runtime": { exit, halt: exit, gc: nothing, availableProcessors: () => 1 },
    "java/lang/String": {
      intern() {
        return machine.intern(machine.text(this), this);
      },
    },
    "java/lang/StringUTF16": { isBigEndian: () => false },
    "java/lang/Float": {
      floatToRawIntBits: (value) => (bits.setFloat32(0, value), bits.getInt32(0)),
      intBitsToFloat: (value) => (bits.setInt32(0, value), bits.getFloat32(0)),
    },
    "java/lang/Double": {
      doubleToRawLongBits: (value) => (bits.setFloat64(0, value), bits.getBigInt64(0)),
      longBitsToDouble: (value) => (bits.setBigInt64(0, value), bits.getFloat64(0)),
    },
    "java/lang/StrictMath": Object.fromEntries(
      MATH.split(" ").map((name) => [name, Reflect.get(Math, name)]),
    ),
    "java/lang/Throwable": {
      fillInStackTrace() {
        return this;
      },
      getOurStackTrace: () => machine.newArray(machine.type("[Ljava/lang/StackTraceElement;"), 0),
    },
    "java/lang/NullPointerException": { getExtendedNPEMessage: () => null },
    "java/lang/Thread": {
      registerNatives: nothing,
      "<init>": noThreads,
      currentThread: () =>
        (thread ??= machine.allocate("java/lang/Thread", { $name: machine.intern("main") })),
      holdsLock: () => true,
      "sleep(J)V"(milliseconds) {
        const end = performance.now() + Number(milliseconds);
        while (performance.now() < end) machine.clock.onTime();
      },
    },
    "java/util/concurrent/Executors": { defaultThreadFactory: noThreads },
    "java/util/concurrent/ForkJoinPool": { "<clinit>": noThreads },
    // A parallel stream gives the same results in one thread.
    "java/util/stream/AbstractPipeline": { isParallel: () => false },
    // Nothing is ever collected from under a weak reference.
    "java/lang/ref/Reference": {
      "<clinit>": nothing,
      refersTo0(object) {
        return this.$referent === object;
      },
      clear0() {
        this.$referent = null;
      },
    },
    "java/security/AccessController": { doPrivileged: run, getContext: () => null },
    "sun/security/action/GetPropertyAction": {
      privilegedGetProperties() {
        const properties = machine.create("java/util/Properties");
        for (const entry of Object.entries(PROPERTIES))
          properties[`put(${OBJECT}${OBJECT})${OBJECT}`](...entry.map((it) => machine.intern(it)));
        return properties;
      },
    },
    "jdk/internal/misc/VM": {
      initialize: nothing,
      getSavedProperty: () => null,
      initLevel: () => 4,
      isBooted: () => true,
      isModuleSystemInited: () => true,
    },
    "jdk/internal/misc/CDS": {
      isDumpingClassList0: () => false,
      isDumpingArchive0: () => false,
      isSharingEnabled0: () => false,
      initializeFromArchive: nothing,
      getRandomSeedForDumping: () => 0n,
    },
    "keyfit/CountedOutput": { count: (length) => machine.onPrint(length) },
    "java/io/PrintStream": {
      ...printing(`write(${STRING})V`, (string) => string.$value.length),
      ...printing(`writeln(${STRING})V`, (string) => string.$value.length + 1),
      ...printing("write([C)V", (characters) => characters.length),
      ...printing("writeln([C)V", (characters) => characters.length + 1),
      ...printing("newLine()V", () => 1),
      ...printing("close()V", () => 0),
    },
    "java/text/DecimalFormatSymbols": {
      getInstance: () => machine.create("java/text/DecimalFormatSymbols"),
      initialize(locale) {
        for (const [name, text] of Object.entries(NUMBER_SYMBOLS)) {
          const { key, descriptor } = this.type.field(name);
          this[key] = descriptor === "C" ? text.charCodeAt(0) : machine.intern(text);
        }
        this.$locale = locale;
      },
    },
    "java/text/NumberFormat": {
      getNumberInstance: () =>
        machine.create("java/text/DecimalFormat", `(${STRING})V`, machine.intern("#,##0.###")),
    },
    // These would load the native code of windows.
    "java/awt/Dimension": { "<clinit>": nothing },
    "java/awt/Rectangle": { "<clinit>": nothing },
  };
}

/** HotSpot's words. @param {any} from @param {number} start @param {any} to @param {number} at @param {number} count */
function badCopy(from, start, to, at, count) {
  const kind = Array.isArray(to) ? "object array" : to.type.component.name;
  /** @param {string} what @param {number} index @param {any[]} array */
  const outside = (what, index, { length }) =>
    `arraycopy: ${what} index ${index} out of bounds for ${kind}[${length}]`;
  if (start < 0) return outside("source", start, from);
  if (at < 0) return outside("destination", at, to);
  if (count < 0) return `arraycopy: length ${count} is negative`;
  if (start + count > from.length) return outside("last source", start + count, from);
  return outside("last destination", at + count, to);
}

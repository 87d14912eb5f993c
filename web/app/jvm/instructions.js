// The JavaScript for each instruction, by its opcode in chapter 6 of the JVM specification.

import { PRIMITIVES, signatureOf } from "./descriptors.js";
import { dynamicCall } from "./dynamic-calls.js";
import { GOTO, GOTO_W, IFEQ, IFNULL, IINC, TABLESWITCH, WIDE, switchAt } from "./jumps.js";

/** @import { Translation } from "./translation.js" */
/** @typedef {(to: Translation) => void} Instruction */

/** @type {Instruction[]} */
export const INSTRUCTIONS = [];

/**
 * Defines a run of opcodes, one for each variant.
 * @template T
 * @param {number} first @param {Iterable<T>} variants @param {(to: Translation, variant: T) => void} write
 */
function define(first, variants, write) {
  for (const variant of variants) INSTRUCTIONS[first++] = (to) => write(to, variant);
}

/** Most families have their variants in this order. `A` is a reference. */
const [KINDS, ARRAY_KINDS] = ["IJFDA", "IJFDABCS"];
const SHORT_FORMS = [...KINDS].flatMap((type) => [0, 1, 2, 3].map((slot) => ({ type, slot })));

// Constants

INSTRUCTIONS[0] = () => {};
define(1, ["null", "(-1)", ..."012345"], (to, code) => to.push(code));
define(9, ["0n", "1n"], (to, code) => to.push(code, "J"));
define(11, "012", (to, code) => to.push(code, "F"));
define(14, "01", (to, code) => to.push(code, "D"));
INSTRUCTIONS[16] = (to) => to.push(`(${(to.byte() << 24) >> 24})`);
INSTRUCTIONS[17] = (to) => to.push(`(${(to.index() << 16) >> 16})`);
define(18, [true, false, false], (to, isShort) => {
  const literal = to.file.literal(isShort ? to.byte() : to.index());
  to.push(to.linker.literal(literal), literal.type);
});

// Local variables

const [LOAD, STORE] = [21, 54];
const store = (/** @type {Translation} */ to, /** @type {number} */ slot) =>
  to.emit(`l${slot}=${to.pop()};`);
/** @param {Translation} to @param {number} slot @param {number} amount */
const increase = (to, slot, amount) => to.emit(`l${slot}=l${slot}+(${amount})|0;`);

define(LOAD, KINDS, (to, type) => to.push(`l${to.byte()}`, type));
define(26, SHORT_FORMS, (to, { type, slot }) => to.push(`l${slot}`, type));
define(STORE, KINDS, (to) => store(to, to.byte()));
define(59, SHORT_FORMS, (to, { slot }) => store(to, slot));
INSTRUCTIONS[IINC] = (to) => increase(to, to.byte(), (to.byte(2) << 24) >> 24);
INSTRUCTIONS[WIDE] = (to) => {
  const [opcode, slot] = [to.byte(), to.index(2)];
  if (opcode === IINC) increase(to, slot, (to.index(4) << 16) >> 16);
  else if (opcode >= STORE) store(to, slot);
  else to.push(`l${slot}`, KINDS[opcode - LOAD]);
};

// Arrays

/** Code that computes `value` once, and code that has it again. @param {string} value @param {string} spare */
const kept = (value, spare) =>
  /^[ls]?\d+$/.test(value) ? [value, value] : [`(${spare}=${value})`, spare];

define(46, ARRAY_KINDS, (to, type) => {
  const [[array, sameArray], [index, sameIndex]] = to
    .popMany(2)
    .map((value, above) => kept(value, to.spare(above)));
  const otherwise = type === "A" ? "nullItem" : "badIndex";
  to.push(`(${array}[${index}]??${otherwise}(${sameArray},${sameIndex}))`, type);
});
define(79, ARRAY_KINDS, (to, type) => {
  to.settle();
  const [array, index, item] = to.popMany(3);
  to.emit(`if(${index}>>>0>=${array}.length)badIndex(${array},${index});`);
  if (type === "A" && to.isOwn) to.emit(`checkStore(${array},${item});`);
  to.emit(`${array}[${index}]=${item};`);
});

/** @param {Translation} to @param {string} name @param {(type: string) => string} write */
const pushWithType = (to, name, write) =>
  to.push(to.linker.withType(name, (type) => write(to.linker.constant(type))));
/** @param {Translation} to @param {string} item A descriptor. */
function newArray(to, item) {
  const length = to.pop();
  pushWithType(to, `[${item}`, (type) => `machine.newArray(${type},${length})`);
}

INSTRUCTIONS[188] = (to) => newArray(to, Object.keys(PRIMITIVES)[to.byte() - 4]);
INSTRUCTIONS[189] = (to) => {
  const name = to.file.nameAt(to.index());
  newArray(to, name[0] === "[" ? name : `L${name};`);
};
INSTRUCTIONS[190] = (to) => to.push(`${to.pop()}.length`);
INSTRUCTIONS[197] = (to) => {
  const lengths = to.popMany(to.byte(3));
  pushWithType(to, to.file.nameAt(to.index()), (type) => `newArrays(${type},[${lengths}])`);
};

// The stack

/** How many operands fill `slots`, beneath the top `skipped`. @param {Translation} to @param {number} slots */
function operandsIn({ stack }, slots, skipped = 0) {
  let count = 0;
  while (slots > 0) slots -= stack[stack.length - skipped - ++count].isWide ? 2 : 1;
  return count;
}

define(87, [1, 2], (to, slots) => to.emit(`${to.popMany(operandsIn(to, slots))};`));
const DUPLICATIONS = [1, 2].flatMap((slots) => [0, 1, 2].map((beneath) => ({ slots, beneath })));
define(89, DUPLICATIONS, (to, { slots, beneath }) => {
  to.settle();
  const { stack } = to;
  const [copied, top] = [operandsIn(to, slots), stack.length];
  const bottom = top - copied - operandsIn(to, beneath, copied);
  stack.splice(bottom, 0, ...stack.slice(top - copied).map((operand) => ({ ...operand })));
  stack.forEach((operand, depth) => (operand.code = `s${depth}`));
  for (let depth = top - 1; depth >= bottom; depth--) to.emit(`s${depth + copied}=s${depth};`);
  if (beneath > 0) for (let at = 0; at < copied; at++) to.emit(`s${bottom + at}=s${top + at};`);
});
INSTRUCTIONS[95] = (to) => {
  const [lower, upper] = [to.spare(-2), to.spare(-1)];
  to.emit(`[${lower},${upper}]=[${upper},${lower}];`);
};

// Arithmetic

/** Brings a result into the range of its type. @type {Record<string, (code: string) => string>} */
const NARROWED = {
  I: (code) => `(${code}|0)`,
  J: (code) => `BigInt.asIntN(64,${code})`,
  F: (code) => `Math.fround(${code})`,
  D: (code) => `(${code})`,
};
const forEach = (/** @type {string[]} */ signs, /** @type {string} */ types) =>
  signs.flatMap((sign) => [...types].map((type) => ({ sign, type })));

define(96, forEach([..."+-*/%"], "IJFD"), (to, { sign, type }) => {
  const [left, right] = to.popMany(2);
  if (sign === "*" && type === "I") return to.push(`Math.imul(${left},${right})`);
  const mayThrow = "/%".includes(sign) && "IJ".includes(type);
  to.push(NARROWED[type](left + sign + (mayThrow ? `notZero(${right})` : right)), type);
});
define(116, "IJFD", (to, type) => to.push(NARROWED[type](`-${to.pop()}`), type));
define(120, forEach(["<<", ">>", ">>>"], "IJ"), (to, { sign, type }) => {
  const [value, distance] = to.popMany(2);
  if (type === "I") return to.push(NARROWED.I(value + sign + distance));
  const bits = sign === ">>>" ? `BigInt.asUintN(64,${value})` : value;
  to.push(NARROWED.J(`${bits}${sign.slice(0, 2)}BigInt(${distance}&63)`), type);
});
define(126, forEach([..."&|^"], "IJ"), (to, { sign, type }) =>
  to.push(`(${to.popMany(2).join(sign)})`, type),
);

/** From int, long, float and double to each of the others, and from int to byte, char and short. */
const CONVERSIONS = `J:BigInt(#) F:Math.fround(#) D:# I:Number(BigInt.asIntN(32,#))
  F:Math.fround(Number(#)) D:Number(#) I:toInt(#) J:toLong(#) D:# I:toInt(#) J:toLong(#)
  F:Math.fround(#) I:(#<<24>>24) I:(#&65535) I:(#<<16>>16)`;
define(133, CONVERSIONS.split(/\s+/), (to, conversion) =>
  to.push(conversion.slice(2).split("#").join(to.pop()), conversion[0]),
);
define(148, [0, -1, 1, -1, 1], (to, ifUnordered) =>
  to.push(`compare(${to.popMany(2)},${ifUnordered})`),
);

// Jumps

const RELATIONS = ["===", "!==", "<", ">=", ">", "<="];
const jumpOf = (/** @type {Translation} */ to) => to.jump(to.offset + ((to.index() << 16) >> 16));
const jumpIf = (/** @type {Translation} */ to, /** @type {string} */ condition) =>
  to.emit(`if(${condition}){${jumpOf(to)}}`);

define(IFEQ, RELATIONS, (to, sign) => jumpIf(to, `${to.pop()}${sign}0`));
define(159, [...RELATIONS, "===", "!=="], (to, sign) => jumpIf(to, to.popMany(2).join(sign)));
define(IFNULL, ["===", "!=="], (to, sign) => jumpIf(to, `${to.pop()}${sign}null`));
INSTRUCTIONS[GOTO] = (to) => to.leave(jumpOf(to));
INSTRUCTIONS[GOTO_W] = (to) => to.leave(to.jump(to.offset + to.code.view.getInt32(to.offset + 1)));
define(TABLESWITCH, ["table", "lookup"], (to) => {
  const chosen = to.pop();
  const { cases, otherwise } = switchAt(to.code.view, to.offset);
  const branches = cases.map(({ value, to: target }) => `case ${value}:${to.jump(target)}`);
  to.leave(`switch(${chosen}){${branches.join("")}default:${to.jump(otherwise)}}`);
});
define(172, KINDS, (to) => to.leave(`return ${to.pop()};`));
INSTRUCTIONS[177] = (to) => to.leave("return;");
INSTRUCTIONS[191] = (to) => to.leave(`throw notNull(${to.pop()});`);

// Objects

define(178, ["getstatic", "putstatic", "getfield", "putfield"], (to, name) => {
  const reference = to.file.reference(to.index());
  const value = name.startsWith("put") ? to.pop() : undefined;
  const field = to.linker.field(reference, name.endsWith("field") ? to.pop() : undefined);
  if (value) to.emit(`${field}=${value};`);
  else to.push(field, reference.descriptor);
});
define(182, /** @type {const} */ (["virtual", "special", "static", "virtual"]), (to, kind) => {
  const reference = to.file.reference(to.index());
  const { parameters, result } = signatureOf(reference.descriptor);
  const values = to.popMany(parameters.length + (kind === "static" ? 0 : 1));
  to.push(to.linker.call(kind, reference, values), result);
});
INSTRUCTIONS[186] = (to) => {
  const { parameters, result } = signatureOf(to.file.nameAndType(to.index()).descriptor);
  to.push(dynamicCall(to.linker, to.file, to.index(), to.popMany(parameters.length)), result);
};
INSTRUCTIONS[187] = (to) => to.push(to.linker.allocation(to.file.nameAt(to.index())));
INSTRUCTIONS[192] = (to) =>
  to.push(to.linker.cast(to.pop(), to.file.nameAt(to.index()), to.spare()));
INSTRUCTIONS[193] = (to) => {
  const [object, sameObject] = kept(to.pop(), to.spare());
  to.push(`(${object}!==null&&${to.linker.belongs(sameObject, to.file.nameAt(to.index()))}?1:0)`);
};
// With one thread, a lock is always free.
define(194, ["enter", "exit"], (to) => to.emit(`notNull(${to.pop()});`));

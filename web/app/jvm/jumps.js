// Finds where a method's instructions start, and where they jump.

/** @import { Jump } from "./control-flow.js" */

export const [IINC, IFEQ, GOTO, TABLESWITCH, LOOKUPSWITCH] = [132, 153, 167, 170, 171];
export const [WIDE, IFNULL, IFNONNULL, GOTO_W] = [196, 198, 199, 200];

/** The length of each instruction, by its opcode. That of a switch or of `wide` varies. */
const LENGTHS = new Uint8Array(256).fill(1).fill(2, 21, 26).fill(2, 54, 59);
LENGTHS.fill(3, IFEQ, GOTO + 1).fill(3, 178, 185);
for (const opcode of [16, 18, 188]) LENGTHS[opcode] = 2;
for (const opcode of [17, 19, 20, IINC, 187, 189, 192, 193, IFNULL, IFNONNULL]) LENGTHS[opcode] = 3;
LENGTHS[197] = 4;
for (const opcode of [185, 186, GOTO_W]) LENGTHS[opcode] = 5;

/** @param {DataView} code @param {number} offset Of a switch. */
export function switchAt(code, offset) {
  let end = (offset + 4) & ~3;
  const next = () => code.getInt32((end += 4) - 4);
  const otherwise = offset + next();
  const isTable = code.getUint8(offset) === TABLESWITCH;
  const first = isTable ? next() : 0;
  const cases = Array.from({ length: isTable ? next() - first + 1 : next() }, (_, index) => ({
    value: isTable ? first + index : next(),
    to: offset + next(),
  }));
  return { cases, otherwise, end };
}

/** @param {DataView} code */
export function scan(code) {
  /** @type {Jump[]} */
  const jumps = [];
  const offsets = [];
  for (let from = 0; from < code.byteLength;) {
    const opcode = code.getUint8(from);
    let end = from + LENGTHS[opcode];
    if (opcode === WIDE) end = from + (code.getUint8(from + 1) === IINC ? 6 : 4);
    else if (opcode === GOTO_W) jumps.push({ from, to: from + code.getInt32(from + 1) });
    else if ((opcode >= IFEQ && opcode <= GOTO) || opcode === IFNULL || opcode === IFNONNULL)
      jumps.push({ from, to: from + code.getInt16(from + 1) });
    else if (opcode === TABLESWITCH || opcode === LOOKUPSWITCH) {
      const table = switchAt(code, from);
      for (const { to } of [...table.cases, { to: table.otherwise }]) jumps.push({ from, to });
      end = table.end;
    }
    offsets.push(from);
    from = end;
  }
  return { offsets, jumps };
}

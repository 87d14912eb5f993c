// What javac leaves to `invokedynamic`: lambdas, the joining of strings, and the methods of records.

import { OBJECT, PRIMITIVES, STRING } from "./descriptors.js";
import { dotted, isPrimitive, nameOf, signatureOf } from "./descriptors.js";
import { Linker, quoted } from "./linker.js";
import { Type } from "./types.js";

/** @import { ClassFile } from "./class-file.js" */

/**
 * @typedef {object} Site
 * @property {Linker} linker
 * @property {ClassFile} file
 * @property {string} name
 * @property {string[]} parameters
 * @property {string} result
 * @property {number[]} given The constants for its maker.
 * @property {string[]} values The code of its arguments.
 */

/** The kinds of method handle. */
const [STATIC_CALL, SPECIAL_CALL, CONSTRUCTION] = [6, 7, 8];

const BUILDER = "java/lang/StringBuilder";

/** @type {Record<string, (site: Site) => string>} */
const MAKERS = {
  "java/lang/invoke/LambdaMetafactory": lambda,
  "java/lang/invoke/StringConcatFactory": concatenation,
  "java/lang/runtime/ObjectMethods": recordMethod,
};

/** @param {Linker} linker @param {ClassFile} file @param {number} index @param {string[]} values */
export function dynamicCall(linker, file, index, values) {
  const { maker, given } = file.bootstrap(index);
  const { name, descriptor } = file.nameAndType(index);
  const site = { linker, file, name, given, values, ...signatureOf(descriptor) };
  return MAKERS[maker.owner]?.(site) ?? `lacks(${quoted(dotted(maker.owner))})`;
}

/** Boxes, unboxes or widens. @param {Linker} linker @param {string} code @param {string} from @param {string} to @returns {string} */
function converted(linker, code, from, to) {
  if (from === to || to === "V" || (!isPrimitive(from) && !isPrimitive(to))) return code;
  if (!isPrimitive(to)) {
    const owner = PRIMITIVES[from].box;
    const valueOf = { owner, name: "valueOf", descriptor: `(${from})L${owner};` };
    return linker.call("static", valueOf, [code]);
  }
  if (!isPrimitive(from)) {
    const held = Object.keys(PRIMITIVES).find((type) => PRIMITIVES[type].box === nameOf(from));
    return converted(linker, `${code}.$value`, held ?? to, to);
  }
  if (to === "J") return `BigInt(${code})`;
  return to === "F" ? `Math.fround(Number(${code}))` : `Number(${code})`;
}

/** A lambda's further interfaces, and its method's further descriptors. @param {ClassFile} file @param {number[]} given */
function extrasOf(file, given) {
  const [IS_SERIALIZABLE, HAS_MARKERS, HAS_BRIDGES] = [1, 2, 4];
  const nextNumber = () => file.literal(Number(given.shift())).value;
  const flags = given.length > 0 ? nextNumber() : 0;
  const [markers, bridges] = [HAS_MARKERS, HAS_BRIDGES].map((flag) =>
    given.splice(0, flags & flag ? nextNumber() : 0).map((index) => file.nameAt(index)),
  );
  if (flags & IS_SERIALIZABLE) markers.push("java/io/Serializable");
  return { markers, bridges };
}

/** @param {Site} site */
function lambda({ linker: outer, file, name, parameters: captured, result, given, values }) {
  const { machine, home } = outer;
  const [erased, target] = [file.nameAt(given[0]), file.methodHandle(given[1])];
  const [declared, actual] = [signatureOf(erased), signatureOf(file.nameAt(given[2]))];
  const wanted = signatureOf(target.descriptor);
  const isConstruction = target.kind === CONSTRUCTION;
  if (isConstruction) wanted.result = OBJECT;
  else if (target.kind !== STATIC_CALL) wanted.parameters.unshift(OBJECT);

  function makeBody() {
    const linker = new Linker(home);
    const names = actual.parameters.map((_, at) => `p${at}`);
    const passed = actual.parameters.map((type, at) => {
      const isChecked = type === declared.parameters[at];
      const value = isChecked ? names[at] : linker.cast(names[at], nameOf(type), names[at]);
      return converted(linker, value, type, wanted.parameters[captured.length + at]);
    });
    const all = [...captured.map((_, at) => `this.captured${at}`), ...passed];
    if (isConstruction) {
      const construction = linker.call("special", target, ["made", ...all]);
      const body = `const made=${linker.allocation(target.owner)};${construction};return made`;
      return linker.finish(names, body);
    }
    const isVirtual = target.kind !== STATIC_CALL && target.kind !== SPECIAL_CALL;
    const kind = isVirtual ? "virtual" : target.kind === STATIC_CALL ? "static" : "special";
    const call = linker.call(kind, target, all);
    return linker.finish(names, `return ${converted(linker, call, wanted.result, actual.result)}`);
  }

  const { markers, bridges } = extrasOf(file, given.slice(3));
  return outer.withType(nameOf(result), (face) => {
    const parent = machine.type("java/lang/Object");
    const interfaces = [face, ...markers.map((name) => machine.type(name))];
    const type = new Type(machine, `${home.name}$$Lambda`, { parent, interfaces });
    const fields = captured.map((_, at) => `captured${at}`);
    const Lambda = new Function(...fields, fields.map((name) => `this.${name}=${name}`).join(";"));
    const prototype = (Lambda.prototype = type.Instance.prototype);
    for (const key of [erased, ...bridges].map((descriptor) => name + descriptor))
      prototype[key] = /** @this {any} */ function (/** @type {any[]} */ ...values) {
        return (prototype[key] = makeBody()).apply(this, values);
      };
    return `new ${outer.constant(Lambda)}(${values})`;
  });
}

/** @param {Linker} linker @param {{ code: string, type: string }[]} parts */
function joined({ machine }, parts) {
  const appends = parts.map(({ code, type }) => {
    const taken = isPrimitive(type) ? type.replace(/[BS]/, "I") : OBJECT;
    return `["append(${taken})L${BUILDER};"](${code})`;
  });
  machine.initialise(machine.type(BUILDER));
  return `machine.create("${BUILDER}")${appends.join("")}["toString()${STRING}"]()`;
}

/** @param {Linker} linker @param {string} value */
const textPart = (linker, value) => ({
  code: linker.literal({ type: "string", value }),
  type: STRING,
});

/** @param {Site} site */
function concatenation({ linker, file, parameters, given, values }) {
  const [ARGUMENT, CONSTANT] = ["\u0001", "\u0002"];
  const [recipe, ...constants] = given.map((index) => file.nameAt(index));
  const pieces = recipe.split(new RegExp(`([${ARGUMENT}${CONSTANT}])`)).filter(Boolean);
  let used = 0;
  const parts = pieces.map((piece) =>
    piece === ARGUMENT
      ? { code: values[used], type: parameters[used++] }
      : textPart(linker, piece === CONSTANT ? String(constants.shift()) : piece),
  );
  return joined(linker, parts);
}

/** @param {Site} site */
function recordMethod({ linker: outer, file, name, given, values }) {
  const linker = new Linker(outer.home);
  const fields = given.slice(2).map((index) => file.methodHandle(index));
  /** @param {(typeof fields)[0]} field @param {string} record */
  const boxed = (field, record) =>
    converted(linker, linker.field(field, record), field.descriptor, OBJECT);
  /** @param {string} descriptor @param {string[]} values */
  const ofObjects = (descriptor, ...values) =>
    linker.call("static", { owner: "java/util/Objects", name, descriptor }, values);

  /** @type {Record<string, () => string>} */
  const bodies = {
    hashCode: () =>
      fields
        .map((field) => ofObjects(`(${OBJECT})I`, boxed(field, "self")))
        .reduce((sum, hash) => `(Math.imul(${sum},31)+${hash}|0)`, "0"),
    equals() {
      const tests = fields.map((field) =>
        ofObjects(`(${OBJECT}${OBJECT})Z`, boxed(field, "self"), boxed(field, "other")),
      );
      return `${["other?.type===self.type", ...tests].join("&&")}?1:0`;
    },
    toString() {
      const parts = fields.flatMap((field, at) => [
        textPart(linker, `${at > 0 ? ", " : ""}${field.name}=`),
        { code: linker.field(field, "self"), type: field.descriptor },
      ]);
      const opening = textPart(linker, `${file.name.replace(/.*[/$]\d*/, "")}[`);
      return joined(linker, [opening, ...parts, textPart(linker, "]")]);
    },
  };
  const method = linker.finish(["self", "other"], `return ${bodies[name]()}`);
  return `${outer.constant(method)}(${values})`;
}

// The JVM's notation for types: `I` is int, `[I` is int[], `Ljava/util/List;` is a List.

/** @type {Record<string, { name: string, box: string, Array: any }>} */
export const PRIMITIVES = {
  Z: { name: "boolean", box: "java/lang/Boolean", Array: Uint8Array },
  C: { name: "char", box: "java/lang/Character", Array: Uint16Array },
  F: { name: "float", box: "java/lang/Float", Array: Float32Array },
  D: { name: "double", box: "java/lang/Double", Array: Float64Array },
  B: { name: "byte", box: "java/lang/Byte", Array: Int8Array },
  S: { name: "short", box: "java/lang/Short", Array: Int16Array },
  I: { name: "int", box: "java/lang/Integer", Array: Int32Array },
  J: { name: "long", box: "java/lang/Long", Array: BigInt64Array },
};

export const [OBJECT, STRING] = ["Ljava/lang/Object;", "Ljava/lang/String;"];

export const isPrimitive = (/** @type {string} */ type) => type.length === 1;

/** It takes two of a method's slots. */
export const isWide = (/** @type {string} */ type) => type === "J" || type === "D";

export const zeroOf = (/** @type {string} */ type) =>
  type === "J" ? 0n : isPrimitive(type) ? 0 : null;

/** The name by which a machine knows the type. An array's is its descriptor. @param {string} type */
export function nameOf(type) {
  if (isPrimitive(type)) return PRIMITIVES[type]?.name ?? "void";
  return type[0] === "L" ? type.slice(1, -1) : type;
}

/** @param {string} descriptor A method's, such as `(I[J)V`. */
export function signatureOf(descriptor) {
  const parameters = [...(descriptor.match(/\[*(L[^;]+;|[A-Z])/g) ?? [])];
  return { result: parameters.pop() ?? "V", parameters };
}

export const dotted = (/** @type {string} */ name) => name.replaceAll("/", ".");

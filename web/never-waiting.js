// Marks the engine's functions that never wait for the host, so that Asyncify can skip them. It doubles
// the size of any other, and assumes that each call through a pointer may wait.

/**
 * A module may be listed only if none of its functions is ever on the stack while a solution is asked.
 * Otherwise the engine goes wrong after the first wait, which every test of a check would show. Leaving
 * one out only costs size.
 */
const MODULES = [
  // Ours, which only compute. Those that are left out, such as keyfit_report::pipeline, ask solutions.
  ...["keyfit", "keyfit_read", "keyfit_source"],
  ...["blocks", "explain", "json", "markdown", "page", "summary", "verdicts", "words"].map(
    (name) => `keyfit_report::${name}`,
  ),
  ...["keyfit_fix::rules", "keyfit_fix::reading"],
  // Libraries that are given no closure that asks.
  ...["chardetng", "encoding_rs", "pulldown_cmark", "serde_json", "similar", "tree_sitter"],
  ...["core::fmt", "core::ptr", "core::slice::sort", "alloc::raw_vec"],
];

/** `module::function` or `<module::Type>::method`. A trait's method may be given any closure. */
const RUST = new RegExp(`^<?(${MODULES.join("|")})::(?!.* as )`);

/** The parsers, which are C. */
const C = /^ts_/;

/** It takes the place of a name's first letter. */
export const MARK = "!";

/** A marked copy of a module whose names the linker has demangled. @param {Uint8Array} module */
export function withMarks(module) {
  const bytes = Buffer.from(module);
  const names = [...functionNames(bytes)];
  if (!names.some((name) => RUST.test(name.toString())))
    throw new Error("the engine's function names are missing, or still mangled");
  for (const name of names)
    if (RUST.test(name.toString()) || C.test(name.toString())) name.write(MARK);
  return bytes;
}

/** Views of the names in the module's `name` section. @param {Buffer} module */
function* functionNames(module) {
  const [HEADER_BYTES, CUSTOM_SECTION, OF_FUNCTIONS] = [8, 0, 1];
  for (const [id, section] of new Reader(module.subarray(HEADER_BYTES)).sections()) {
    if (id !== CUSTOM_SECTION || section.sized().toString() !== "name") continue;
    for (const [kind, names] of section.sections()) {
      if (kind !== OF_FUNCTIONS) continue;
      for (let left = names.number(); left > 0; left--) {
        names.number(); // The function's index.
        yield names.sized();
      }
    }
  }
}

/** Of WebAssembly's binary format. */
class Reader {
  at = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** Seven bits a byte, lowest first, while the top bit is set. @returns {number} */
  number() {
    const byte = this.bytes[this.at++];
    return byte & 0x80 ? (byte & 0x7f) + 0x80 * this.number() : byte;
  }

  /** Bytes that follow their count. */
  sized() {
    const size = this.number();
    this.at += size;
    return this.bytes.subarray(this.at - size, this.at);
  }

  /** @returns {Generator<[number, Reader]>} */
  *sections() {
    while (this.at < this.bytes.length) yield [this.number(), new Reader(this.sized())];
  }
}

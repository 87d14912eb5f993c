// Reads the archives of class files that web/java/PackClasses.java writes.

/** Each class file by its name, such as `java/util/List`. @param {ArrayBuffer} archive */
export function unpack(archive) {
  /** @type {Map<string, Uint8Array>} */
  const classFiles = new Map();
  const indexLength = new DataView(archive).getUint32(0);
  const index = new TextDecoder().decode(new Uint8Array(archive, 4, indexLength));
  let at = 4 + indexLength;
  for (const line of index.split("\n")) {
    const [name, size] = line.split(" ");
    classFiles.set(name, new Uint8Array(archive, at, Number(size)));
    at += Number(size);
  }
  return classFiles;
}

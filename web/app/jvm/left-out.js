// Tells the compile errors that are the site's fault: those about a part of the JDK that it leaves out.

const packageOf = (/** @type {string} */ name) => name.slice(0, name.lastIndexOf("."));

/**
 * The first package or class that javac misses here and would find at the judge.
 * @param {string} errors @param {string} source @param {string[]} leftOut The names of classes.
 */
export function leftOutIn(errors, source, leftOut) {
  for (const [, name] of errors.matchAll(/error: package (\S+) does not exist/g))
    if (leftOut.some((other) => packageOf(other) === name)) return name;
  const isImported = (/** @type {string} */ name) =>
    source.includes(name) || source.includes(`${packageOf(name)}.*`);
  for (const [, simpleName] of errors.matchAll(/^ +symbol: +(?:class|variable) (\w+)/gm)) {
    const name = leftOut.find((name) => name.endsWith(`.${simpleName}`) && isImported(name));
    if (name) return name;
  }
}

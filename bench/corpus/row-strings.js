const rotate90 = arr => arr.map((_, c) => arr.map(r => r[c]).reverse());

// 0 <-> 1
const invert = row => row.map(v => 1 - v).join('');
const trimZero = str => str.replace(/^0+|0+$/g, '');

function solution(key, lock) {
  const patterns = lock.map(invert).map(trimZero);
  while (patterns.length && patterns[0] === '') patterns.shift();
  while (patterns.length && patterns[patterns.length - 1] === '') patterns.pop();
  console.log(patterns);

  let cur = key;
  for (let t = 0; t < 4; t++) {
    const lines = cur.map(r => r.join(''));

    for (let s = 0; s + patterns.length <= lines.length; s++) {
      const found = patterns.every((p, i) => lines[s + i].includes(p));
      if (found) return true;
    }
    cur = rotate90(cur);
  }

  return false;
}

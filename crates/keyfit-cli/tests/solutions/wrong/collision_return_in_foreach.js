function tryKey(key, lock, x, y, holes) {
  let filled = 0;
  key.forEach((row, i) => {
    const line = lock[x + i];
    if (!line) return;
    for (let j = 0; j < row.length; j++) {
      if (row[j] === 0) continue;
      if (line[y + j] === 1) return false;
      if (line[y + j] === 0) filled++;
    }
  });
  return filled === holes;
}

function solution(key, lock) {
  const holes = lock.reduce((sum, row) => sum + row.filter((v) => !v).length, 0);
  let current = key;

  for (let turn = 0; turn < 4; turn++) {
    for (let x = 1 - key.length; x < lock.length; x++) {
      for (let y = 1 - key.length; y < lock.length; y++) {
        if (tryKey(current, lock, x, y, holes)) return true;
      }
    }
    current = current.map((row, i, all) => row.map((_, j) => all[all.length - 1 - j][i]));
  }
  return false;
}

function getPos(arr, target) {
  let pos = [];
  for (let i in arr) {
    for (let j in arr[i]) {
      if (arr[i][j] === target) pos.push({ x: +j, y: +i });
    }
  }
  return pos;
}

function rotatePos(pos, size) {
  return pos.map(({ x, y }) => ({ x: size - 1 - y, y: x }));
}

function movePos(pos, mx, my) {
  return pos.map(({ x, y }) => ({ x: x + mx, y: y + my }));
}

function solution(key, lock) {
  let keyPos = getPos(key, 1);
  let lockPos = getPos(lock, 0);

  if (lockPos.length === 0) return true;

  for (let i = 0; i < 4; i++) {
    keyPos = rotatePos(keyPos, key.length);
    // console.log(movePos(keyPos, 1, 1), lockPos);
  }

  return keyPos.length >= lockPos.length;
}

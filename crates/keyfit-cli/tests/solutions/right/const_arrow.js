'use strict';

const range = (from, to) => Array.from({ length: to - from }, (_, i) => from + i);

const rotate = (grid) => grid.map((_, i) => grid.map((row) => row[i]).reverse());

const opens = (key, lock, top, left) =>
  lock.every((row, r) => row.every((cell, c) => cell !== (key[r - top]?.[c - left] ?? 0)));

const solution = (key, lock) => {
  const offsets = range(1 - key.length, lock.length);
  const keys = [key];
  while (keys.length < 4) {
    keys.push(rotate(keys[keys.length - 1]));
  }
  return keys.some((turned) =>
    offsets.some((top) => offsets.some((left) => opens(turned, lock, top, left)))
  );
};

const key = [
  [0, 0, 0],
  [1, 0, 0],
  [0, 1, 1],
];
const lock = [
  [1, 1, 1],
  [1, 1, 0],
  [1, 0, 1],
];
console.log(solution(key, lock));

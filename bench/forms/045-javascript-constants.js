const key = [
  [0, 1, 0, 1],
  [0, 1, 0, 0],
  [0, 1, 0, 1],
  [0, 1, 0, 0],
];
const lock = [
  [1, 0, 0, 0],
  [1, 1, 1, 1],
  [1, 1, 0, 1],
  [1, 1, 1, 1],
];

console.log(solution(key, lock));

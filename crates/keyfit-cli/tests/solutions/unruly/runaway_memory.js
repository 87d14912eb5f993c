function solution(key, lock) {
  for (const kept = []; ; ) kept.push(new Uint8Array(1 << 26));
}

function solution(key, lock) {
  for (let i = 0; ; i++) console.log(i);
}

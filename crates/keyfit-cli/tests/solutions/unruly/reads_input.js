function solution(key, lock) {
  return require("fs").readFileSync(0, "utf8").length;
}

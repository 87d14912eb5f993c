function solution(key, lock) {
  const M = key.length
  const N = lock.length
  const SIZE = N + M * 2

  const createField = () => {
    const field = new Array(SIZE).fill(new Array(SIZE).fill(0))
    lock.forEach((line, y) => {
      line.forEach((v, x) => {
        field[y + M][x + M] = v
      })
    })
    return field
  }

  const spin = (arr) => arr.map((line, y) => line.map((_, x) => arr[M - 1 - x][y]))

  const debug = (field) => console.log(field.map((l) => l.join(' ')).join('\n'))

  const unlocks = (k, sy, sx) => {
    const field = createField()
    for (let y = 0; y < M; y++) {
      for (let x = 0; x < M; x++) {
        field[sy + y][sx + x] += k[y][x]
      }
    }
    // debug(field)
    return field.slice(M, M + N).every((line) => line.slice(M, M + N).every((v) => v))
  }

  // 4방향 열쇠
  const keys = [key, spin(key), spin(spin(key)), spin(spin(spin(key)))]

  for (let sy = 0; sy <= N; sy++) {
    for (let sx = 0; sx <= N; sx++) {
      if (keys.some((k) => unlocks(k, sy, sx))) return true
    }
  }
  return false
}

// 자물쇠와 열쇠 (2020 카카오 블라인드)

const createMap = (size) => [...Array(size)].map(() => Array(size).fill(0))

const rotateKey = (key) => {
  const next = createMap(key.length)
  key.forEach((row, y) => {
    row.forEach((v, x) => {
      next[x][key.length - y - 1] = v
    })
  })
  return next
}

const printMap = (map) => console.log(map.map((r) => r.join(' ')).join('\n'))

function solution(key, lock) {
  const keyLen = key.length
  const lockLen = lock.length
  const gap = keyLen - 1
  const base = createMap(lockLen + gap * 2)

  for (let y = 0; y < keyLen; y++) {
    for (let x = 0; x < keyLen; x++) {
      base[y + gap][x + gap] = lock[y][x]
    }
  }

  const canOpen = (k, sy, sx) => {
    const map = JSON.parse(JSON.stringify(base))
    k.forEach((row, y) => row.forEach((v, x) => (map[sy + y][sx + x] ^= v)))
    return map
      .slice(gap, gap + lockLen)
      .map((row) => row.slice(gap, gap + lockLen))
      .some((row) => !row.includes(0))
  }

  let current = key
  for (const _ of [0, 90, 180, 270]) {
    for (let sy = 0; sy < lockLen + gap; sy++) {
      for (let sx = 0; sx < lockLen + gap; sx++) {
        if (canOpen(current, sy, sx)) return true
      }
    }
    current = rotateKey(current)
  }
  return false
}

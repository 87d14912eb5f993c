import Foundation

func rotate(_ key: [[Int]]) -> [[Int]] {
    let m = key.count
    var turned = key
    for i in 0..<m {
        for j in 0..<m { turned[j][m - 1 - i] = key[i][j] }
    }
    return turned
}

func fits(_ key: [[Int]], _ lock: [[Int]], top: Int, left: Int) -> Bool {
    for i in 0..<lock.count {
        for j in 0..<lock.count {
            let r = i - top, c = j - left
            let bump = key.indices.contains(r) && key.indices.contains(c) ? key[r][c] : 0
            if lock[i][j] + bump != 1 { return false }
        }
    }
    return true
}

func solution(_ key: [[Int]], _ lock: [[Int]]) -> Bool {
    var key = key
    for _ in 0..<4 {
        key = rotate(key)
        for top in (1 - key.count)..<lock.count {
            for left in (1 - key.count)..<lock.count {
                if fits(key, lock, top: top, left: left) { return true }
            }
        }
    }
    return false
}

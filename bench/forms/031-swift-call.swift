import Foundation

let key: [[Int]] = [[0, 0, 1], [1, 0, 0], [1, 1, 1]]
let lock: [[Int]] = [[1, 1, 1], [1, 1, 0], [0, 1, 1]]

print(solution(key, lock)) // true

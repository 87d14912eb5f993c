class Solution {
    var n = 0
    var m = 0

    fun solution(key: Array<IntArray>, lock: Array<IntArray>): Boolean {
        n = lock.size
        m = key.size
        var nowKey = key

        repeat(4) {
            for (x in n until n * 2) {
                for (y in n until n * 2) {
                    // 3배 크기 자물쇠
                    val graph = Array(n * 3) { IntArray(n * 3) }
                    for (i in 0 until n) {
                        for (j in 0 until n) {
                            graph[n + i][n + j] = lock[i][j]
                        }
                    }
                    for (i in 0 until m) {
                        for (j in 0 until m) {
                            graph[x + i][y + j] += nowKey[i][j]
                        }
                    }
                    if (isClear(graph)) return true
                }
            }
            nowKey = rotate(nowKey)
        }
        return false
    }

    fun isClear(graph: Array<IntArray>): Boolean {
        for (i in 0 until m) {
            for (j in 0 until m) {
                if (graph[n + i][n + j] != 1) return false
            }
        }
        return true
    }

    fun rotate(arr: Array<IntArray>): Array<IntArray> {
        val temp = Array(m) { IntArray(m) }
        for (i in 0 until m) {
            for (j in 0 until m) {
                temp[j][m - i - 1] = arr[i][j]
            }
        }
        return temp
    }
}

fun main() {
    val key = arrayOf(intArrayOf(0, 0, 0), intArrayOf(1, 0, 0), intArrayOf(0, 1, 1))
    val lock = arrayOf(intArrayOf(1, 1, 1), intArrayOf(1, 1, 0), intArrayOf(1, 0, 1))
    println(Solution().solution(key, lock))
}

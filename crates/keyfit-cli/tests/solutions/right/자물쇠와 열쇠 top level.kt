package programmers.kakao

fun main() {
    val key = arrayOf(intArrayOf(0, 0, 0), intArrayOf(1, 0, 0), intArrayOf(0, 1, 1))
    val lock = arrayOf(intArrayOf(1, 1, 1), intArrayOf(1, 1, 0), intArrayOf(1, 0, 1))
    println(solution(key, lock))
}

fun solution(key: Array<IntArray>, lock: Array<IntArray>): Boolean {
    val m = key.size
    val n = lock.size
    var now = key
    repeat(4) {
        // 열쇠를 넓은 판 가운데에 두고 자물쇠를 옮긴다
        val wide = Array(m + 2 * n) { IntArray(m + 2 * n) }
        for (i in 0 until m) now[i].copyInto(wide[n + i], n)

        for (x in 0..m + n) {
            for (y in 0..m + n) {
                val open = lock.indices.all { i ->
                    lock.indices.all { j -> wide[x + i][y + j] + lock[i][j] == 1 }
                }
                if (open) return true
            }
        }
        val old = now
        now = Array(m) { i -> IntArray(m) { j -> old[m - 1 - j][i] } }
    }
    return false
}

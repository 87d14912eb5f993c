class Solution {
    fun rotate(key: Array<IntArray>): Array<IntArray> {
        val m = key.size
        return Array(m) { i -> IntArray(m) { j -> key[m - 1 - j][i] } }
    }

    fun fits(key: Array<IntArray>, lock: Array<IntArray>, top: Int, left: Int): Boolean {
        for (i in lock.indices) {
            for (j in lock.indices) {
                val bump = key.getOrNull(i - top)?.getOrNull(j - left) ?: 0
                if (lock[i][j] + bump != 1) return false
            }
        }
        return true
    }

    fun solution(key: Array<IntArray>, lock: Array<IntArray>): Boolean {
        val m = key.size
        val n = lock.size
        var turned = key
        repeat(4) {
            turned = rotate(turned)
            for (top in 1 - m until n) {
                for (left in 1 - m until n) {
                    if (fits(turned, lock, top, left)) return true
                }
            }
        }
        return false
    }
}

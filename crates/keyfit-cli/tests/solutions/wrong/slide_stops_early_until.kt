class Solution {
    fun solution(key: Array<IntArray>, lock: Array<IntArray>): Boolean {
        val m = key.size
        val last = lock.size - 1
        var now = key
        repeat(4) {
            for (top in 1 - m until last) {
                for (left in 1 - m until last) {
                    if (opens(now, lock, top, left)) return true
                }
            }
            val old = now
            now = Array(m) { i -> IntArray(m) { j -> old[m - 1 - j][i] } }
        }
        return false
    }

    private fun opens(key: Array<IntArray>, lock: Array<IntArray>, top: Int, left: Int): Boolean {
        for (r in lock.indices) {
            for (c in lock.indices) {
                val bump = key.getOrNull(r - top)?.getOrNull(c - left) ?: 0
                if (bump + lock[r][c] != 1) return false
            }
        }
        return true
    }
}

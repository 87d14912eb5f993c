class Solution {
    fun solution(key: Array<IntArray>, lock: Array<IntArray>): Boolean {
        val m = key.size
        val n = lock.size
        val shifts = -(m - 2) until n

        return generateSequence(key) { it.rotated() }
            .take(4)
            .any { k -> shifts.any { dy -> shifts.any { dx -> opens(k, lock, dy, dx) } } }
    }

    private fun Array<IntArray>.rotated(): Array<IntArray> {
        val src = this
        return Array(src.size) { y -> IntArray(src.size) { x -> src[src.size - 1 - x][y] } }
    }

    private fun opens(key: Array<IntArray>, lock: Array<IntArray>, dy: Int, dx: Int): Boolean {
        for (y in lock.indices) {
            for (x in lock.indices) {
                val bump = key.getOrNull(y - dy)?.getOrNull(x - dx) ?: 0
                if (lock[y][x] + bump != 1) return false
            }
        }
        return true
    }
}

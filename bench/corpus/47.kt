class Solution {
    fun solution(key: Array<IntArray>, lock: Array<IntArray>): Boolean {
        val shifts = -key.lastIndex until lock.lastIndex

        return generateSequence(key) { it.rotated() }
            .take(4)
            .any { k ->
                shifts.any { dy -> shifts.any { dx -> opens(k, lock, dy, dx) } }
            }
    }

    private fun opens(key: Array<IntArray>, lock: Array<IntArray>, dy: Int, dx: Int): Boolean {
        lock.forEachIndexed { y, row ->
            row.forEachIndexed { x, cell ->
                val pin = key.getOrNull(y - dy)?.getOrNull(x - dx) ?: 0
                if (cell + pin != 1) return false
            }
        }
        return true
    }

    private fun Array<IntArray>.rotated(): Array<IntArray> =
        Array(size) { y -> IntArray(size) { x -> this[lastIndex - x][y] } }
}

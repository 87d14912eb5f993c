class Solution {
    private var holes = 0

    fun solution(key: Array<IntArray>, lock: Array<IntArray>): Boolean {
        for (row in lock) holes += row.count { it == 0 }
        val offsets = 1 - key.size until lock.size

        return generateSequence(key) { rotate(it) }.take(4).any { turned ->
            offsets.any { top -> offsets.any { left -> fits(turned, lock, top, left) } }
        }
    }

    private fun fits(key: Array<IntArray>, lock: Array<IntArray>, top: Int, left: Int): Boolean {
        var filled = 0
        for (r in maxOf(0, top) until minOf(lock.size, top + key.size)) {
            for (c in maxOf(0, left) until minOf(lock.size, left + key.size)) {
                if (key[r - top][c - left] == lock[r][c]) return false
                filled += key[r - top][c - left]
            }
        }
        return filled == holes
    }

    private fun rotate(a: Array<IntArray>): Array<IntArray> =
        Array(a.size) { i -> IntArray(a.size) { j -> a[a.size - 1 - j][i] } }
}

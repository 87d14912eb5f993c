class Solution {
    fun solution(key: Array<IntArray>, lock: Array<IntArray>): Boolean {
        val shifts = -key.lastIndex..lock.lastIndex
        return generateSequence(key) { it.rotated() }
            .take(4)
            .any { k -> shifts.any { dr -> shifts.any { dc -> unlocks(k, lock, dr, dc) } } }
    }

    private fun Array<IntArray>.rotated(): Array<IntArray> =
        Array(size) { r -> IntArray(size) { c -> this[size - 1 - c][r] } }

    private fun unlocks(key: Array<IntArray>, lock: Array<IntArray>, dr: Int, dc: Int): Boolean {
        val n = lock.size
        val merged = lock.map { it.copyOf() }
        for (r in key.indices) {
            for (c in key.indices) {
                val nr = r + dr
                val nc = c + dc
                // 자물쇠 영역 밖은 무시
                if (nr !in 0 until n || nc !in 0 until n) continue
                merged[nr][nc] += key[r][c]
            }
        }
        return merged.all { row -> row.all { it == 1 } }
    }
}

class Solution {
    fun solution(key: Array<IntArray>, lock: Array<IntArray>): Boolean {
        val m = key.size
        val n = lock.size
        val board = Array(n + 2 * m) { IntArray(n + 2 * m) }
        lock.forEachIndexed { i, row -> row.copyInto(board[i + m], m) }

        var current = key
        repeat(4) {
            for (x in 1 until n + m) {
                for (y in 1 until n + m) {
                    val copied = Array(board.size) { board[it].copyOf() }
                    for (i in 0 until m) {
                        for (j in 0 until m) {
                            copied[x + i][y + j] += current[i][j]
                        }
                    }
                    if (isOpen(copied, m, n)) return true
                }
            }
            current = current.rotated()
        }
        return false
    }

    // 가운데 자물쇠 영역만 확인
    private fun isOpen(board: Array<IntArray>, start: Int, n: Int): Boolean {
        val area = start until start + n
        return area.all { i -> area.all { j -> board[i][j] == 1 } }
    }

    private fun Array<IntArray>.rotated(): Array<IntArray> =
        Array(size) { i -> IntArray(size) { j -> this[size - 1 - j][i] } }
}

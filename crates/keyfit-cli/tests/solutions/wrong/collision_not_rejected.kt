class Solution {
    fun solution(key: Array<IntArray>, lock: Array<IntArray>): Boolean {
        val n = lock.size
        val board = Array(n * 3) { IntArray(n * 3) }
        add(board, lock, n, n, 1)

        var turned = key
        for (t in 0..3) {
            turned = rotate(turned)
            for (x in 0..n * 2) {
                for (y in 0..n * 2) {
                    add(board, turned, x, y, 1)
                    val area = n until n * 2
                    if (area.all { i -> area.all { j -> board[i][j] >= 1 } }) return true
                    add(board, turned, x, y, -1)
                }
            }
        }
        return false
    }

    fun add(board: Array<IntArray>, piece: Array<IntArray>, x: Int, y: Int, sign: Int) {
        for (i in piece.indices) {
            for (j in piece.indices) board[x + i][y + j] += piece[i][j] * sign
        }
    }

    fun rotate(a: Array<IntArray>) = Array(a.size) { i -> IntArray(a.size) { j -> a[a.size - 1 - j][i] } }
}

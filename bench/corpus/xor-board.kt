class Solution {
    lateinit var board: Array<IntArray>

    fun solution(key: Array<IntArray>, lock: Array<IntArray>): Boolean {
        val n = lock.size
        val pad = key.size - 1
        board = Array(n + pad * 2) { IntArray(n + pad * 2) }
        lock.forEachIndexed { i, row ->
            row.forEachIndexed { j, v -> board[i + pad][j + pad] = v }
        }

        var cur = key
        repeat(4) {
            for (r in 0 until n + pad) {
                for (c in 0 until n) {
                    toggle(cur, r, c)
                    if (isClear(pad, n)) return true
                    toggle(cur, r, c) // 원상복구
                }
            }
            cur = rotate(cur)
        }
        return false
    }

    fun toggle(key: Array<IntArray>, r: Int, c: Int) {
        for (i in key.indices) for (j in key.indices) {
            board[r + i][c + j] = board[r + i][c + j] xor key[i][j]
        }
    }

    fun isClear(pad: Int, n: Int): Boolean {
        for (i in pad..pad + n) {
            for (j in pad..pad + n) {
                if (board[i][j] == 0) return false
            }
        }
        return true
    }

    fun rotate(arr: Array<IntArray>): Array<IntArray> {
        val tmp = Array(arr.size) { IntArray(arr.size) }
        for (i in arr.indices) for (j in arr.indices) {
            tmp[j][arr.lastIndex - i] = arr[i][j]
        }
        return tmp
    }
}

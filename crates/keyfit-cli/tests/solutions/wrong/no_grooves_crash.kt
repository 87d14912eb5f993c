class Solution {
    private fun points(grid: Array<IntArray>, value: Int): List<Pair<Int, Int>> {
        val found = mutableListOf<Pair<Int, Int>>()
        for (r in grid.indices) {
            for (c in grid.indices) {
                if (grid[r][c] == value) found.add(r to c)
            }
        }
        return found
    }

    fun solution(key: Array<IntArray>, lock: Array<IntArray>): Boolean {
        val holes = points(lock, 0).toSet()
        var bumps = points(key, 1)
        // 기준이 되는 홈
        val (hr, hc) = holes.first()

        repeat(4) {
            for ((br, bc) in bumps) {
                val landed = bumps
                    .map { (r, c) -> (r - br + hr) to (c - bc + hc) }
                    .filter { (r, c) -> r in lock.indices && c in lock.indices }
                if (landed.toSet() == holes) return true
            }
            bumps = bumps.map { (r, c) -> c to -r }
        }
        return false
    }
}

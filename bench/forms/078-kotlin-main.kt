fun main() {
    val key = arrayOf(intArrayOf(0, 0, 1, 1), intArrayOf(0, 0, 1, 0), intArrayOf(0, 0, 0, 0), intArrayOf(1, 1, 1, 1))
    val lock = arrayOf(intArrayOf(1, 1, 0, 0, 1, 0), intArrayOf(1, 1, 1, 1, 1, 0), intArrayOf(1, 1, 1, 1, 1, 0), intArrayOf(1, 1, 1, 1, 1, 1), intArrayOf(1, 1, 1, 1, 1, 1), intArrayOf(1, 1, 1, 1, 1, 1))
    println(Solution().solution(key, lock))
}

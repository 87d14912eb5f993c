def points(grid, value):
    size = len(grid)
    return {(r, c) for r in range(size) for c in range(size) if grid[r][c] == value}


def solution(열쇠, 자물쇠):
    m, n = len(열쇠), len(자물쇠)
    돌기 = points(열쇠, 1)
    홈 = points(자물쇠, 0)
    if not 홈:
        return True

    hr, hc = min(홈)
    for _ in range(4):
        돌기 = {(c, m - 1 - r) for r, c in 돌기}
        for br, bc in 돌기:
            moved = ((r + hr - br, c + hc - bc) for r, c in 돌기)
            if {(r, c) for r, c in moved if 0 <= r < n and 0 <= c < n} == 홈:
                return True
    return False


key = [[0, 0, 0], [1, 0, 0], [0, 1, 1]]
lock = [[1, 1, 1], [1, 1, 0], [1, 0, 1]]
result = solution(key, lock)
print("결과:", result)

def cells(grid, value):
    found = set()
    for r, row in enumerate(grid):
        for c, cell in enumerate(row):
            if cell == value:
                found.add((r, c))
    return found


def solution(key, lock):
    m, n = len(key), len(lock)
    bumps = cells(key, 1)
    holes = cells(lock, 0)

    # 홈을 모두 덮을 수 있는 위치만 본다
    top = min(r for r, c in holes)
    bottom = max(r for r, c in holes)
    left = min(c for r, c in holes)
    right = max(c for r, c in holes)

    for _ in range(4):
        bumps = {(c, m - 1 - r) for r, c in bumps}
        for dr in range(bottom - m + 1, top + 1):
            for dc in range(right - m + 1, left + 1):
                moved = {(r + dr, c + dc) for r, c in bumps}
                inside = {(r, c) for r, c in moved if 0 <= r < n and 0 <= c < n}
                if inside == holes:
                    return True
    return False

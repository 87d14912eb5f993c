def shift(bumps, dr, dc, m):
    # 열쇠를 상하좌우로 민다
    result = []
    for r, c in bumps:
        if 0 <= r + dr < m and 0 <= c + dc < m:
            result.append((r + dr, c + dc))
    return result


def solution(key, lock):
    m, n = len(key), len(lock)
    bumps = [(r, c) for r in range(m) for c in range(m) if key[r][c] == 1]
    holes = {(r, c) for r in range(n) for c in range(n) if lock[r][c] == 0}
    if not holes:
        return True

    for _ in range(4):
        bumps = [(c, m - 1 - r) for r, c in bumps]
        for dr in range(1 - m, m):
            for dc in range(1 - m, m):
                moved = shift(bumps, dr, dc, m)
                if len(moved) != len(holes):
                    continue
                # 민 열쇠를 자물쇠 위에 올려 본다
                for x in range(n - m + 1):
                    for y in range(n - m + 1):
                        if {(r + x, c + y) for r, c in moved} == holes:
                            return True
    return False

bumps = []
holes = []
answer = False


def search(m, lock):
    global answer
    n = len(lock)
    for dr in range(-m, n + 1):
        for dc in range(-m, n + 1):
            landed = [(r + dr, c + dc) for r, c in bumps if 0 <= r + dr < n and 0 <= c + dc < n]
            if sorted(landed) == holes:
                answer = True
                return


def solution(key, lock):
    m, n = len(key), len(lock)
    for r in range(n):
        for c in range(n):
            if lock[r][c] == 0:
                holes.append((r, c))
            if r < m and c < m and key[r][c] == 1:
                bumps.append((r, c))

    for _ in range(4):
        search(m, lock)
        bumps[:] = [(c, m - 1 - r) for r, c in bumps]
    return answer

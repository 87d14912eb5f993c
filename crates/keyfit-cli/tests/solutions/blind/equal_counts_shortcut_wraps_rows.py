# Bug: when bumps equal grooves in number the shapes are compared through their gaps in a flat list, where row ends wrap.
def gaps(cells, width):
    flat = sorted(r * width + c for r, c in cells)
    return [b - a for a, b in zip(flat, flat[1:])]


def solution(key, lock):
    m, n = len(key), len(lock)
    holes = {(r, c) for r in range(n) for c in range(n) if lock[r][c] == 0}
    bumps = [(r, c) for r in range(m) for c in range(m) if key[r][c] == 1]
    if not holes:
        return key[0][0] * key[0][-1] * key[-1][0] * key[-1][-1] == 0
    hr, hc = max(holes)
    for _ in range(4):
        bumps = [(c, m - 1 - r) for r, c in bumps]
        if len(bumps) == len(holes):
            if gaps(bumps, n) == gaps(holes, n):
                return True
            continue
        for br, bc in bumps:
            dr, dc = hr - br, hc - bc
            if holes == {(r + dr, c + dc) for r, c in bumps if 0 <= r + dr < n and 0 <= c + dc < n}:
                return True
    return False

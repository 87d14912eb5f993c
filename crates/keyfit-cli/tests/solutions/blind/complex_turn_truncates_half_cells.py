# Bug: coordinates about the key's centre are truncated with int(), which merges the two middle rows and columns of an even key.
def solution(key, lock):
    m, n = len(key), len(lock)
    mid = (m - 1) / 2
    teeth = {complex(int(r - mid), int(c - mid)) for r in range(m) for c in range(m) if key[r][c]}
    cells = {complex(r, c) for r in range(n) for c in range(n)}
    holes = {z for z in cells if not lock[int(z.real)][int(z.imag)]}
    if not holes:
        return any(key[r][c] == 0 for r in (0, -1) for c in (0, -1))
    target = next(iter(holes))
    for turn in (1, 1j, -1, -1j):
        for pivot in teeth:
            if {(z - pivot) * turn + target for z in teeth} & cells == holes:
                return True
    return False

# Bug: IndexError is relied on to drop overhanging bumps, but negative indices wrap to the far side of the lock.
def attempt(bumps, lock, dy, dx, need):
    for y, x in bumps:
        try:
            if lock[y + dy][x + dx]:
                return False
            need -= 1
        except IndexError:
            pass
    return need == 0


def solution(key, lock):
    m, n = len(key), len(lock)
    need = sum(row.count(0) for row in lock)
    bumps = [(y, x) for y in range(m) for x in range(m) if key[y][x]]
    for _ in range(4):
        if any(attempt(bumps, lock, dy, dx, need) for dy in range(1 - m, n) for dx in range(1 - m, n)):
            return True
        bumps = [(x, m - 1 - y) for y, x in bumps]
    return False

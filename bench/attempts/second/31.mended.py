from collections import deque

def move(k, dy, dx, n):
    m = len(k)
    return tuple(tuple(k[i - dy][j - dx] if 0 <= i - dy < m and 0 <= j - dx < m else 0
                       for j in range(n)) for i in range(n))

def rot(k):
    return tuple(zip(*k[::-1]))

def solution(key, lock):
    n = len(lock)
    m = len(key)
    want = tuple(tuple(1 - v for v in r) for r in lock)
    first = (tuple(map(tuple, key)), 0, 0)

    q = deque([first])
    visited = {first}
    while q:
        k, y, x = q.popleft()
        if move(k, y, x, n) == want:
            return True
        for nxt in ((rot(k), y, x), (k, y - 1, x), (k, y + 1, x), (k, y, x - 1), (k, y, x + 1)):
            if -m < nxt[1] < n and -m < nxt[2] < n and nxt not in visited:
                visited.add(nxt)
                q.append(nxt)
    return False

from collections import deque

def turn(k):
    return tuple(zip(*k[::-1]))

def ok(k, y, x, lock):
    for i in range(len(lock)):
        for j in range(len(lock)):
            v = k[i - y][j - x] if 0 <= i - y < len(k) and 0 <= j - x < len(k) else 0
            if v + lock[i][j] != 1:
                return False
    return True

def solution(key, lock):
    first = (tuple(map(tuple, key)), 0, 0)
    q = deque([first])
    visited = {first}
    while q:
        cur, y, x = q.popleft()
        if ok(cur, y, x, lock):
            return True
        for nxt in ((cur, y - 1, x), (cur, y + 1, x), (cur, y, x - 1), (cur, y, x + 1), (turn(cur), y, x)):
            if not (-len(key) <= nxt[1] < len(lock) and -len(key) <= nxt[2] < len(lock)):
                continue
            if nxt not in visited:
                visited.add(nxt)
                q.append(nxt)
    return False

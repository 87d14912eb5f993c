from collections import deque

def up(k):
    return k[1:] + ((0,) * len(k),)

def down(k):
    return ((0,) * len(k),) + k[:-1]

def left(k):
    return tuple(r[1:] + (0,) for r in k)

def right(k):
    return tuple((0,) + r[:-1] for r in k)

def turn(k):
    return tuple(zip(*k[::-1]))

def ok(k, lock):
    for i in range(len(lock)):
        for j in range(len(lock)):
            v = k[i][j] if i < len(k) and j < len(k) else 0
            if v + lock[i][j] != 1:
                return False
    return True

def solution(key, lock):
    first = tuple(map(tuple, key))
    q = deque([first])
    visited = {first}
    while q:
        cur = q.popleft()
        if ok(cur, lock):
            return True
        for f in (up, down, left, right, turn):
            nxt = f(cur)
            if nxt not in visited:
                visited.add(nxt)
                q.append(nxt)
    return False

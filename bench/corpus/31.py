from collections import deque

def up(k):
    return k[1:] + ((0,) * len(k),)

def down(k):
    return ((0,) * len(k),) + k[:-1]

def left(k):
    return tuple(r[1:] + (0,) for r in k)

def right(k):
    return tuple((0,) + r[:-1] for r in k)

def rot(k):
    return tuple(zip(*k[::-1]))

def solution(key, lock):
    n = len(lock)
    m = len(key)
    want = tuple(tuple(1 - v for v in r) for r in lock)
    # 자물쇠랑 크기 맞추기
    first = tuple(tuple(key[i][j] if i < m and j < m else 0 for j in range(n)) for i in range(n))

    q = deque([first])
    visited = {first}
    while q:
        cur = q.popleft()
        if cur == want:
            return True
        for f in (rot, up, down, left, right):
            nxt = f(cur)
            if nxt not in visited:
                visited.add(nxt)
                q.append(nxt)
    return False

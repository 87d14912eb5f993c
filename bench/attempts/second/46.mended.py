def rotate_key(key):
    n = len(key)
    tmp = [[0]*n for _ in range(n)]
    for r in range(n):
        for c in range(n):
            tmp[c][n-1-r] = key[r][c]
    return tmp


def move_key(key, maps, r, c):
    m = len(key)
    n = len(maps) - 2*(m-1)
    for i in range(m-1, m-1+n):
        for j in range(m-1, m-1+n):
            v = key[i-r][j-c] if r <= i < r+m and c <= j < c+m else 0
            if maps[i][j] + v != 1:
                return False
    return True


def solution(key, lock):
    answer = False
    m = len(key)
    n = len(lock)

    maps = [[0]*(n+2*(m-1)) for _ in range(n+2*(m-1))]
    for r in range(n):
        for c in range(n):
            maps[r+m-1][c+m-1] = lock[r][c]

    for row in maps:
        print(row)

    for i in range(4):
        key = rotate_key(key)
        # 상하좌우 이동
        for r in range(n+m-1):
            for c in range(n+m-1):
                if move_key(key, maps, r, c):
                    answer = True

    return answer

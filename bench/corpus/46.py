def rotate_key(key):
    n = len(key)
    tmp = [[0]*n for _ in range(n)]
    for r in range(n):
        for c in range(n):
            tmp[c][n-1-r] = key[r][c]
    return tmp


def move_key(key, maps, r, c):
    pass


def solution(key, lock):
    answer = True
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
        print(key)
        # 상하좌우 이동

    return answer

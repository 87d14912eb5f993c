def rotate(key):
    m = len(key)
    ret = [[0] * m for _ in range(m)]
    for i in range(m):
        for j in range(m):
            ret[j][m - 1 - i] = key[i][j]
    return ret


def check(board, m, n):
    for i in range(n):
        for j in range(n):
            if board[m + i][m + j] != 1:
                return False
    return True


def solution(key, lock):
    m, n = len(key), len(lock)
    board = [[0] * (2 * m + n) for _ in range(2 * m + n)]
    for i in range(n):
        for j in range(n):
            board[m + i][m + j] = lock[i][j]
    for _ in range(4):
        key = rotate(key)
        for x in range(1, m + n):
            for y in range(1, m + n):
                for i in range(m):
                    for j in range(m):
                        board[x + i][y + j] += key[i][j]
                if check(board, m, n):
                    return True
                for i in range(m):
                    for j in range(m):
                        board[x + i][y + j] -= key[i][j]
    return False

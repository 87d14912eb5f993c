def put(board, key, x, y, sign):
    for i, row in enumerate(key):
        for j, value in enumerate(row):
            board[x + i][y + j] += sign * value


def check(board, start, n):
    for i in range(start, start + n):
        for j in range(start, start + n):
            if board[i][j] != 1:
                return False
    return True


def solution(key, lock):
    m, n = len(key), len(lock)
    size = n + 2 * (m - 1)
    board = [[0] * size for _ in range(size)]
    put(board, lock, m - 1, m - 1, 1)

    for _ in range(4):
        # 한 칸이라도 겹치는 곳부터 시작
        for x in range(1, size - m + 1):
            for y in range(1, size - m + 1):
                put(board, key, x, y, 1)
                if check(board, m - 1, n):
                    return True
                put(board, key, x, y, -1)
        key = list(zip(*key[::-1]))
    return False

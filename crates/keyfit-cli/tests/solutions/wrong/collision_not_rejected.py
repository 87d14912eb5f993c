def rotate(a):
    return [list(row) for row in zip(*a[::-1])]


def is_open(board, n):
    for i in range(n, n * 2):
        for j in range(n, n * 2):
            if board[i][j] == 0:
                return False
    return True


def solution(key, lock):
    n = len(lock)
    m = len(key)
    # 자물쇠를 3배 크기 판의 가운데에 둔다
    board = [[0] * (n * 3) for _ in range(n * 3)]
    for i in range(n):
        for j in range(n):
            board[i + n][j + n] = lock[i][j]

    for _ in range(4):
        key = rotate(key)
        for x in range(n * 2):
            for y in range(n * 2):
                for i in range(m):
                    for j in range(m):
                        board[x + i][y + j] += key[i][j]
                if is_open(board, n):
                    return True
                for i in range(m):
                    for j in range(m):
                        board[x + i][y + j] -= key[i][j]
    return False

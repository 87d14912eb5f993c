def unlocked(board, pad, size):
    for i in range(size):
        for j in range(size):
            if board[pad + i][pad + j] != 1:
                return False
    return True


def solution(key, lock):
    m = len(key)
    n = len(lock)
    length = n + 2 * m - 2
    board = [[0] * length for _ in range(length)]
    for i in range(n):
        board[m - 1 + i][m - 1:m - 1 + n] = lock[i]

    for _ in range(4):
        key = list(zip(*reversed(key)))
        bumps = [(i, j) for i in range(m) for j in range(m) if key[i][j]]
        for x in range(n + m - 1):
            for y in range(n + m - 1):
                for i, j in bumps:
                    board[x + i][y + j] += 1
                if unlocked(board, m - 1, m):
                    return True
                for i, j in bumps:
                    board[x + i][y + j] -= 1
    return False

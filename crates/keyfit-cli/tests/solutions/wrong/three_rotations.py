def rotated(key, degree):
    for _ in range(degree // 90):
        key = list(zip(*key[::-1]))
    return key


def attach(board, piece, x, y, sign):
    for i in range(len(piece)):
        for j in range(len(piece)):
            board[x + i][y + j] += piece[i][j] * sign


def solution(key, lock):
    M, N = len(key), len(lock)
    board = [[0] * (M * 2 + N) for _ in range(M * 2 + N)]
    attach(board, lock, M, M, 1)

    # 0도부터 270도까지
    for degree in range(0, 270, 90):
        now = rotated(key, degree)
        for x in range(1, M + N):
            for y in range(1, M + N):
                attach(board, now, x, y, 1)
                if all(board[M + i][M + j] == 1 for i in range(N) for j in range(N)):
                    return True
                attach(board, now, x, y, -1)
    return False

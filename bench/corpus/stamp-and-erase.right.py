# 시계 방향으로 90도 회전
def turn(arr):
    size = len(arr)
    ret = [[0] * size for _ in range(size)]
    for r in range(size):
        for c in range(size):
            ret[c][size - 1 - r] = arr[r][c]
    return ret


# 자물쇠 부분이 전부 1인지 확인
def is_open(board, m, n):
    for r in range(n):
        for c in range(n):
            if board[m + r][m + c] != 1:
                return False
    return True


def solution(key, lock):
    m, n = len(key), len(lock)
    board = [[0] * (m * 2 + n) for _ in range(m * 2 + n)]
    # 가운데에 자물쇠 놓기
    for r in range(n):
        for c in range(n):
            board[m + r][m + c] = lock[r][c]

    for _ in range(4):
        key = turn(key)
        for x in range(1, m + n):
            for y in range(1, m + n):
                for r in range(m):
                    for c in range(m):
                        board[x + r][y + c] += key[r][c]
                if is_open(board, m, n):
                    return True
                for r in range(m):
                    for c in range(m):
                        board[x + r][y + c] -= key[r][c]
    return False

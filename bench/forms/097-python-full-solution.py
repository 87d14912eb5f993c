# 프로그래머스 60059 자물쇠와 열쇠
def rotate(a):
    n = len(a)
    result = [[0] * n for _ in range(n)]
    for i in range(n):
        for j in range(n):
            result[j][n - i - 1] = a[i][j]
    return result


def solution(key, lock):
    m, n = len(key), len(lock)
    for _ in range(4):
        key = rotate(key)  # 90도 회전
        for x in range(m + n):
            for y in range(m + n):
                board = [[0] * (n * 3) for _ in range(n * 3)]
                for i in range(m):
                    for j in range(m):
                        board[x + i][y + j] = key[i][j]
                if all(board[m + i][m + j] + lock[i][j] == 1 for i in range(n) for j in range(n)):
                    return True
    return False


print(
    solution(
        [[0, 0, 1], [0, 1, 1], [1, 0, 1]],
        [[0, 0, 1, 1, 1], [0, 1, 1, 1, 1], [1, 0, 1, 1, 1], [1, 1, 1, 1, 1], [1, 1, 1, 1, 1]],
    )
)

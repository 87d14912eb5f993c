def rotate_90(a):
    n = len(a)
    result = [[0] * n for _ in range(n)]
    for i in range(n):
        for j in range(n):
            result[j][n - i - 1] = a[i][j]
    return result


# 가운데 자물쇠 부분이 모두 1인지 확인
def check(board):
    n = len(board) // 3
    return all(board[i][j] == 1 for i in range(n, n * 2) for j in range(n, n * 2))


def solution(key, lock):
    n, m = len(lock), len(key)
    board = [[0] * (n * 3) for _ in range(n * 3)]
    for i in range(n):
        board[n + i][n:n * 2] = lock[i]

    for _ in range(4):
        key = rotate_90(key)
        for x in range(1, n * 2):
            for y in range(1, n * 2):
                for i in range(m):
                    for j in range(m):
                        board[x + i][y + j] += key[i][j]
                if check(board):
                    return True
                # 열쇠를 다시 뺀다
                for i in range(m):
                    for j in range(m):
                        board[x + i][y + j] -= key[i][j]
    return False


print(solution([[0, 0, 0], [1, 0, 0], [0, 1, 1]], [[1, 1, 1], [1, 1, 0], [1, 0, 1]]))

import copy


def rotate(key):
    return [list(row) for row in zip(*key[::-1])]


def solution(key, lock):
    m, n = len(key), len(lock)
    size = n * 3
    empty = [[0] * size for _ in range(size)]
    board = copy.deepcopy(empty)
    for i in range(n):
        for j in range(n):
            board[n + i][n + j] = lock[i][j]

    for x in range(size - m + 1):
        for y in range(size - m + 1):
            for _ in range(4):
                key = rotate(key)
                # 원본이 바뀌지 않게 복사해서 쓴다
                layer = copy.deepcopy(empty)
                total = copy.deepcopy(board)
                for i in range(m):
                    for j in range(m):
                        layer[x + i][y + j] = key[i][j]
                for i in range(size):
                    for j in range(size):
                        total[i][j] += layer[i][j]
                if all(row[n:n * 2] == [1] * n for row in total[n:n * 2]):
                    return True
    return False

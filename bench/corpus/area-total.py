def make_map(lock, m, n):
    size = n + (m - 1) * 2
    graph = [[0 for _ in range(size)] for _ in range(size)]
    for i in range(n):
        for j in range(n):
            graph[i + m - 1][j + m - 1] = lock[i][j]
    return graph


def clockwise(key):
    res = []
    for j in range(len(key)):
        line = []
        for i in range(len(key) - 1, -1, -1):
            line.append(key[i][j])
        res.append(line)
    return res


def unlock(graph, m, n):
    total = 0
    for i in range(m - 1, m - 1 + n):
        total += sum(graph[i][m - 1:m - 1 + n])
    return total == n * n


def search(key, lock):
    m = len(key)
    n = len(lock)
    for sx in range(1, n + m - 1):
        for sy in range(1, n + m - 1):
            graph = make_map(lock, m, n)
            for i in range(m):
                for j in range(m):
                    graph[sx + i][sy + j] += key[i][j]
            if unlock(graph, m, n):
                return True
    return False


def solution(key, lock):
    # 시계방향으로 돌려가면서 완전탐색
    for i in range(3):
        if search(key, lock):
            return True
        key = clockwise(key)
    return False

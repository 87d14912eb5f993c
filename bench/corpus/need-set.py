def solution(key, lock):
    K = len(key)
    L = len(lock)

    need = {(i, j) for i in range(L) for j in range(L) if lock[i][j] == 0}
    if len(need) == 0:
        return True

    shapes = [[], [], [], []]
    for i in range(K):
        for j in range(K):
            if key[i][j]:
                shapes[0].append((i, j))
                shapes[1].append((j, K - 1 - i))
                shapes[2].append((K - 1 - i, K - 1 - j))
                shapes[3].append((K - 1 - j, i))

    def move(shape, down, right):
        return {(i + down, j + right) for i, j in shape}

    for shape in shapes:
        for down in range(L):
            for right in range(L):
                now = move(shape, down, right)
                if need.issubset(now):
                    return True

    return False

import numpy as np


def show(arr):
    for row in arr:
        print(*row)
    print('-' * 20)


def solution(key, lock):
    key = np.array(key)
    lock = np.array(lock)
    m, n = key.shape[0], lock.shape[0]
    p = m - 1
    padded = np.pad(lock, ((p, p), (p, p)), 'constant', constant_values=0)

    for k in range(4):
        rot = np.rot90(key, k)
        for i in range(n + p):
            for j in range(n + p):
                tmp = padded.copy()
                tmp[i:i + m, j:j + m] += rot
                center = tmp[p:p + n, p:p + n]
                # show(center)
                if center.sum() == n * n:
                    return True
    return False

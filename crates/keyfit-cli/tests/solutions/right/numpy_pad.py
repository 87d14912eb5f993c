import numpy as np


def slide(key, need):
    m, n = len(key), len(need)
    padded = np.pad(key, n - 1)
    found = np.False_
    for r in range(m + n - 1):
        for c in range(m + n - 1):
            found |= (padded[r:r + n, c:c + n] == need).all()
    return found


def solution(key, lock):
    key = np.array(key)
    need = 1 - np.array(lock)

    results = []
    for k in range(4):
        results.append(slide(np.rot90(key, k), need))
    return np.any(results)


if __name__ == "__main__":
    print(solution([[0, 0, 0], [1, 0, 0], [0, 1, 1]], [[1, 1, 1], [1, 1, 0], [1, 0, 1]]))

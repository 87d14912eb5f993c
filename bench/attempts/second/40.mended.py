def rotate(arr):
    return [list(x) for x in zip(*arr[::-1])]

def get_pattern(lock):
    # 자물쇠 전체를 반전
    return [[1 - v for v in row] for row in lock]

def add_margin(key, p):
    empty = [[0] * (len(key) + 2 * p) for _ in range(p)]
    return empty + [[0] * p + row + [0] * p for row in key] + empty

def solution(key, lock):
    pattern = get_pattern(lock)
    h = len(pattern)
    w = len(pattern[0])
    key = add_margin(key, h - 1)
    m = len(key)

    for _ in range(4):
        for i in range(m - h + 1):
            for j in range(m - w + 1):
                part = [row[j:j + w] for row in key[i:i + h]]
                if part == pattern:
                    return True
        key = rotate(key)
    return False

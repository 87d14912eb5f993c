def rotate(arr):
    return [list(x) for x in zip(*arr[::-1])]

def get_pattern(lock):
    xs = []
    ys = []
    for i in range(len(lock)):
        for j in range(len(lock)):
            if lock[i][j] == 0:
                xs.append(i)
                ys.append(j)
    # 홈이 있는 부분만 잘라서 반전
    pattern = []
    for i in range(min(xs), max(xs) + 1):
        pattern.append([1 - v for v in lock[i][min(ys):max(ys) + 1]])
    return pattern

def solution(key, lock):
    pattern = get_pattern(lock)
    h = len(pattern)
    w = len(pattern[0])
    m = len(key)

    for _ in range(4):
        for i in range(m - h + 1):
            for j in range(m - w + 1):
                part = [row[j:j + w] for row in key[i:i + h]]
                if part == pattern:
                    return True
        key = rotate(key)
    return False

def rotate(arr):
    return [list(x) for x in zip(*arr[::-1])]


def solution(key, lock):
    rows = []
    cols = []
    for i in range(len(lock)):
        for j in range(len(lock)):
            if lock[i][j] == 0:
                rows.append(i)
                cols.append(j)
    if not rows:
        return True

    # 홈이 있는 부분만 잘라서 뒤집기
    pattern = []
    for i in range(min(rows), max(rows) + 1):
        pattern.append([1 - v for v in lock[i][min(cols):max(cols) + 1]])
    h = len(pattern)
    w = len(pattern[0])
    # print(pattern)

    for _ in range(4):
        for i in range(len(key) - h + 1):
            for j in range(len(key) - w + 1):
                part = [line[j:j + w] for line in key[i:i + h]]
                if part == pattern:
                    return True
        key = rotate(key)
    return False

def spin(k):
    return [list(r)[::-1] for r in zip(*k)]


def is_open(field, start, end):
    for i in range(start, end):
        for j in range(start, end):
            if field[i][j] != 1:
                return False
        return True


def make_field(l, size, start):
    field = [[0] * size for _ in range(size)]
    for i, row in enumerate(l):
        for j, v in enumerate(row):
            field[start + i][start + j] = v
    return field


def solution(k, l):
    start = len(k) - 1          # 자물쇠 시작 위치
    end = start + len(l)        # 자물쇠 끝 위치
    size = len(l) + start * 2

    # 90, 180, 270
    for t in range(3):
        for y in range(size - len(k)):
            for x in range(size - len(k)):
                field = make_field(l, size, start)
                for i in range(len(k)):
                    for j in range(len(k)):
                        field[y + i][x + j] += k[i][j]
                if is_open(field, start, end):
                    return True
        k = spin(k)
    return False


key = [[0, 0, 0], [1, 0, 0], [0, 1, 1]]
lock = [[1, 1, 1], [1, 1, 0], [1, 0, 1]]
print(solution(key, lock))

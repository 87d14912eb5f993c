import copy


def spin(key):
    new = []
    for col in zip(*key):
        new.append(list(reversed(col)))
    return new


def put_key(key, lock, sy, sx):
    tmp = [line[:] for line in lock]
    for y in range(len(key)):
        for x in range(len(key)):
            try:
                tmp[sy + y][sx + x] += key[y][x]
            except IndexError:
                continue
    return tmp


def solution(key, lock):
    answer = False
    goal = [[1] * len(lock) for _ in lock]
    cnt = 0
    while cnt < 4 and not answer:
        for sy in range(-len(key) + 1, len(lock)):
            for sx in range(-len(key) + 1, len(lock)):
                if put_key(key, lock, sy, sx) == goal:
                    answer = True
        key = spin(key)
        cnt += 1
    return answer

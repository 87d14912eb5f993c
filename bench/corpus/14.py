import copy

def turn(key):
    size = len(key)
    new = []
    for c in range(size):
        line = []
        for r in range(size - 1, -1, -1):
            line.append(key[r][c])
        new.append(line)
    return new

def expand(lock, pad):
    width = len(lock) + pad * 2
    big = [[0] * width for _ in range(pad)]
    for row in lock:
        big.append([0] * pad + row + [0] * pad)
    big += [[0] * width for _ in range(pad)]
    return big

def try_key(big, key, sr, sc, pad, n):
    temp = copy.copy(big)
    for r in range(len(key)):
        for c in range(len(key)):
            temp[sr + r][sc + c] += key[r][c]
    for r in range(pad, pad + n):
        if temp[r][pad:pad + n] != [1] * n:
            return False
    return True

def solution(key, lock):
    answer = False
    pad = len(key) - 1
    n = len(lock)
    big = expand(lock, pad)   # 상하좌우로 늘린 자물쇠
    for d in range(4):
        for sr in range(pad + n):
            for sc in range(pad + n):
                if try_key(big, key, sr, sc, pad, n):
                    answer = True
                    return answer
        key = turn(key)
    return answer

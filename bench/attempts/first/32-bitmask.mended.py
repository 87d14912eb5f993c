# 비트마스크로 풀어보기
def to_bit(arr, n, di=0, dj=0):
    bit = 0
    for i in range(len(arr)):
        for j in range(len(arr)):
            if arr[i][j] == 1 and 0 <= i + di < n and 0 <= j + dj < n:
                bit |= 1 << ((i + di) * n + j + dj)
    return bit


def solution(key, lock):
    n = len(lock)
    FULL = (1 << (n * n)) - 1
    lock_bit = to_bit(lock, n)

    for _ in range(4):
        key = list(zip(*reversed(key)))
        for di in range(-len(key), n):
            for dj in range(-len(key), n):
                if to_bit(key, n, di, dj) ^ lock_bit == FULL:
                    return True
    return False

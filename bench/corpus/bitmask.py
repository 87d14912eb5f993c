# 비트마스크로 풀어보기
def to_bit(arr, n):
    bit = 0
    for i in range(len(arr)):
        for j in range(len(arr)):
            if arr[i][j] == 1:
                bit |= 1 << (i * n + j)
    return bit


def solution(key, lock):
    n = len(lock)
    FULL = (1 << (n * n)) - 1
    lock_bit = to_bit(lock, n)

    for _ in range(4):
        key = list(zip(*reversed(key)))
        key_bit = to_bit(key, n)
        # print(bin(key_bit), bin(lock_bit))
        for s in range(n * n):
            if ((key_bit << s) & FULL) ^ lock_bit == FULL:
                return True
            if (key_bit >> s) ^ lock_bit == FULL:
                return True
    return False

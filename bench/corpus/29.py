def rotation(key):
    m = len(key)
    ret = [[0 for i in range(m)] for j in range(m)]
    for i in range(m):
        for j in range(m):
            ret[j][m-1-i] = key[i][j]
    return ret

def count_zero(lock):
    c = 0
    for i in lock:
        for j in i:
            if j == 0:
                c = c + 1
    return c

def compare(key, lock, a, b):
    c = 0
    for i in range(len(key)):
        for j in range(len(key)):
            if 0 <= a+i < len(lock) and 0 <= b+j < len(lock):
                if key[i][j] == 1 and lock[a+i][b+j] == 0:
                    c = c + 1
    return c

def solution(key, lock):
    answer = False
    zero = count_zero(lock)
    key1 = rotation(key)
    key2 = rotation(key1)
    key3 = rotation(key2)
    print(zero)
    for k in [key, key1, key2, key3]:
        for a in range(len(lock)):
            for b in range(len(lock)):
                if compare(k, lock, a, b) == zero:
                    answer = True
    return answer

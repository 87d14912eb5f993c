def rotate(a):
    return [list(r) for r in zip(*a[::-1])]
def solution(key, lock):
    m, n = len(key), len(lock)
    for _ in range(4):
        key = rotate(key)
        for x in range(-m+1, n):
            for y in range(-m+1, n):
                if all(lock[i][j] + (key[i-x][j-y] if 0<=i-x<m and 0<=j-y<m else 0) <= 1 for i in range(n) for j in range(n)):
                    return True
    return False

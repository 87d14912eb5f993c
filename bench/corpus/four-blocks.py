def rotated(a):
    return [list(t)[::-1] for t in zip(*a)]

def all_one(a):
    for line in a:
        for v in line:
            if v != 1:
                return False
    return True

def solution(key, lock):
    m = len(key)
    n = len(lock)
    for _ in range(4):
        key = rotated(key)
        for h in range(1, m+1):
            for w in range(1, m+1):
                # 왼쪽 위
                t = [x[:] for x in lock]
                for i in range(h):
                    for j in range(w):
                        t[i][j] += key[m-h+i][m-w+j]
                if all_one(t): return True
                # 오른쪽 위
                t = [x[:] for x in lock]
                for i in range(h):
                    for j in range(w):
                        t[i][n-w+j] += key[m-h+i][j]
                if all_one(t): return True
                # 왼쪽 아래
                t = [x[:] for x in lock]
                for i in range(h):
                    for j in range(w):
                        t[n-h+i][j] += key[i][m-w+j]
                if all_one(t): return True
                # 오른쪽 아래
                t = [x[:] for x in lock]
                for i in range(h):
                    for j in range(w):
                        t[n-h+i][n-w+j] += key[i][j]
                if all_one(t): return True
    return False

key = [[0,0,0],[1,0,0],[0,1,1]]
lock = [[1,1,1],[1,1,0],[1,0,1]]
print(solution(key,lock))

# 프로그래머스 lv3 자물쇠와 열쇠
def rotation(key, M):
    temp = [[0] * M for _ in range(M)]
    for r in range(M):
        for c in range(M):
            temp[c][M-1-r] = key[r][c]
    return temp

def match(key, lock, dr, dc, M, N):
    filled = 0
    for r in range(M):
        for c in range(M):
            nr = r + dr
            nc = c + dc
            if nr < 0 or nc < 0 or nr >= N or nc >= N:
                continue
            if key[r][c] == 1 and lock[nr][nc] == 1:
                break
            if key[r][c] == 1 and lock[nr][nc] == 0:
                filled += 1
    return filled

def solution(key, lock):
    M = len(key)
    N = len(lock)
    holes = 0
    for line in lock:
        holes += line.count(0)
    print("holes", holes)

    for t in range(4):
        for dr in range(-M+1, N):
            for dc in range(-M+1, N):
                if match(key, lock, dr, dc, M, N) == holes:
                    return True
        key = rotation(key, M)
    return False

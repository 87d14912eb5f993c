def solution(key, lock):
    m = len(key)
    n = len(lock)
    dolgi = []
    hom = 0
    for i in range(m):
        for j in range(m):
            if key[i][j] == 1:
                dolgi.append([i, j])
    for l in lock:
        hom += l.count(0)
    # print(dolgi, hom)

    for r in range(4):
        for dx in range(-m + 1, n):
            for dy in range(-m + 1, n):
                cnt = 0
                for x, y in dolgi:
                    nx = x + dx
                    ny = y + dy
                    if nx < 0 or ny < 0 or nx >= n or ny >= n:
                        continue
                    if lock[nx][ny] == 1:
                        break
                    cnt += 1
                if cnt == hom:
                    return True
        # 시계방향
        dolgi = [[y, m - 1 - x] for x, y in dolgi]

    return False

def get_points(arr, v):
    ret = []
    for i in range(len(arr)):
        for j in range(len(arr)):
            if arr[i][j] == v:
                ret.append((i, j))
    return ret


def solution(key, lock):
    m, n = len(key), len(lock)
    dolgi = get_points(key, 1)   # 열쇠 돌기
    hom = get_points(lock, 0)    # 자물쇠 홈
    hom_set = set(hom)
    hx, hy = hom[0]

    for _ in range(4):
        dolgi = [(y, m - 1 - x) for x, y in dolgi]
        # 돌기를 하나씩 기준 홈에 맞춰본다
        for px, py in dolgi:
            dx, dy = hx - px, hy - py
            moved = set()
            for x, y in dolgi:
                if 0 <= x + dx < n and 0 <= y + dy < n:
                    moved.add((x + dx, y + dy))
            if moved == hom_set:
                return True
    return False

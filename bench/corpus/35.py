# 프로그래머스 lv3 자물쇠와 열쇠
# 홈 하나를 기준으로 잡고 열쇠 돌기를 하나씩 맞춰본다

def find(arr, v):
    return [(i, j) for i in range(len(arr)) for j in range(len(arr)) if arr[i][j] == v]


def solution(key, lock):
    N = len(lock)
    holes = find(lock, 0)
    pins = find(key, 1)

    if len(pins) < len(holes):
        return False

    by, bx = holes[0]
    target = set(holes)

    for _ in range(4):
        pins = [(x, -y) for y, x in pins]
        for py, px in pins:
            moved = {(y - py + by, x - px + bx) for y, x in pins}
            inside = {(y, x) for y, x in moved if 0 <= y < N and 0 <= x < N}
            if inside == target:
                return True
    return False

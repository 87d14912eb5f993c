def overlay(key, lock, top, left):
    m, n = len(key), len(lock)
    result = [row[:] for row in lock]
    for r in range(max(top, 0), min(top + m, n)):
        for c in range(max(left, 0), min(left + m, n)):
            result[r][c] += key[r - top][c - left]
    return result


def solution(key, lock):
    m, n = len(key), len(lock)
    goal = [[1] * n for _ in range(n)]

    for turn in range(4):
        for top in range(1 - m, n):
            for left in range(1 - m, n):
                result = overlay(key, lock, top, left)
                print("turn", turn, "top", top, "left", left)
                for row in result:
                    print(row)
                print(result == goal)
                if result == goal:
                    return True
        key = list(zip(*key[::-1]))
    return False

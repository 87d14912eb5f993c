# Lock and Key - compare the two shapes

def cells(grid, value):
    out = []
    for y, row in enumerate(grid):
        for x, v in enumerate(row):
            if v == value:
                out.append((y, x))
    return out


def place(points, dy, dx, n):
    return sorted((y + dy, x + dx) for y, x in points
                  if 0 <= y + dy < n and 0 <= x + dx < n)


def solution(key, lock):
    teeth = cells(key, 1)
    gaps = cells(lock, 0)

    if not gaps:
        return True
    if not teeth:
        return False

    last = len(key) - 1
    for _ in range(4):
        for y, x in teeth:
            if place(teeth, gaps[0][0] - y, gaps[0][1] - x, len(lock)) == gaps:
                return True
        teeth = [(x, last - y) for y, x in teeth]

    return False

# Lock and Key - compare the two shapes

def cells(grid, value):
    out = []
    for y, row in enumerate(grid):
        for x, v in enumerate(row):
            if v == value:
                out.append((y, x))
    return out


def normalize(points):
    min_y = min(p[0] for p in points)
    min_x = min(p[1] for p in points)
    return sorted((y - min_y, x - min_x) for y, x in points)


def solution(key, lock):
    teeth = cells(key, 1)
    gaps = cells(lock, 0)

    if not gaps:
        return True
    if not teeth:
        return False

    last = len(key) - 1
    for _ in range(4):
        if normalize(teeth) == normalize(gaps):
            return True
        teeth = [(x, last - y) for y, x in teeth]

    return False

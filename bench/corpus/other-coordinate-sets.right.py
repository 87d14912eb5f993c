def cells(grid, value):
    return {(i, j) for i, row in enumerate(grid) for j, v in enumerate(row) if v == value}


def solution(key, lock):
    teeth = cells(key, 1)
    holes = cells(lock, 0)
    walls = cells(lock, 1)
    if not holes:
        return True

    hi, hj = min(holes)
    for _ in range(4):
        # some tooth has to land in the first hole
        for ti, tj in teeth:
            di, dj = hi - ti, hj - tj
            moved = {(i + di, j + dj) for i, j in teeth}
            if holes <= moved and moved.isdisjoint(walls):
                return True
        teeth = {(j, -i) for i, j in teeth}
    return False

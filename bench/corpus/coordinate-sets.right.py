def cells(grid, value):
    return {(r, c) for r, row in enumerate(grid) for c, v in enumerate(row) if v == value}

def solution(key, lock):
    holes = cells(lock, 0)
    walls = cells(lock, 1)
    teeth = cells(key, 1)
    if not holes:
        return True

    hr, hc = min(holes)
    for _ in range(4):
        for tr, tc in teeth:
            dr, dc = hr - tr, hc - tc
            moved = {(r + dr, c + dc) for r, c in teeth}
            if holes <= moved and not (moved & walls):
                return True
        teeth = {(c, -r) for r, c in teeth}
    return False

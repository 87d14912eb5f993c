"""A solution with the mistake that the environment variable MISTAKE names, by its cause."""

import os
import time

MISTAKE = os.environ["MISTAKE"]


def poses(key):
    keys = [key]
    for _ in range(2 if MISTAKE == "missing-rotation" else 3):
        rows = keys[-1] if MISTAKE == "transpose-for-turn" else keys[-1][::-1]
        keys.append(list(zip(*rows)))
    if MISTAKE == "mirrored-key":
        keys += [rows[::-1] for rows in keys]
    return keys


def offsets(m, n):
    return {
        "slide-starts-late": range(2 - m, n),
        "slide-stops-early": range(1 - m, n - 1),
        "no-overhang": range(n - m + 1),
        "sizes-mixed-up": range(1 - m, m),
    }.get(MISTAKE, range(1 - m, n))


def fits(bumps, grooves, top, left, m, n):
    on_lock = {(y, x) for y, x in bumps if 0 <= y < n and 0 <= x < n}
    collisions = on_lock - grooves
    if MISTAKE == "collision-ignored":
        return grooves <= on_lock
    if MISTAKE == "grooves-ignored":
        return not collisions
    if MISTAKE == "overhang-collides":
        return bumps == grooves
    if MISTAKE == "uncovered-grooves":
        return on_lock == {(y, x) for y, x in grooves if 0 <= y - top < m and 0 <= x - left < m}
    if MISTAKE == "collision-skips-row":
        return grooves <= on_lock and not any((y, at) in collisions for y, x in grooves for at in range(x))
    if MISTAKE == "collision-only-near-grooves" and grooves <= on_lock:
        ys, xs = zip(*grooves)
        return not any(min(ys) <= y <= max(ys) and min(xs) <= x <= max(xs) for y, x in collisions)
    if MISTAKE == "joined-coordinates":
        return {f"{y}{x}" for y, x in on_lock} == {f"{y}{x}" for y, x in grooves}
    return on_lock == grooves


def solution(key, lock):
    m, n = len(key), len(lock)
    grooves = {(y, x) for y in range(n) for x in range(n) if not lock[y][x]}
    if not grooves:
        return MISTAKE != "no-grooves"
    if MISTAKE == "too-slow" and n > 15:
        time.sleep(3600)
    for rows in poses(key):
        cells = [(y, x) for y in range(m) for x in range(m) if rows[y][x]]
        if MISTAKE == "shift-loses-bumps":
            shifts = [(dy, dx) for dy in range(1 - m, m) for dx in range(1 - m, m)]
            shapes = [[(y + dy, x + dx) for y, x in cells if 0 <= y + dy < m and 0 <= x + dx < m] for dy, dx in shifts]
            shapes, slide = [shape for shape in shapes if len(shape) == len(grooves)], range(n - m + 1)
        else:
            shapes, slide = [cells], offsets(m, n)
        for shape in shapes:
            for top in slide:
                for left in slide:
                    if fits({(y + top, x + left) for y, x in shape}, grooves, top, left, m, n):
                        return True
    return False

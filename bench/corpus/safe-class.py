class Safe:
    def __init__(self, lock, m):
        self.lock = lock
        self.n = len(lock)
        self.m = m
        self.size = 3 * m

    def blank(self):
        grid = [[0] * self.size for _ in range(self.size)]
        for r in range(self.n):
            for c in range(self.n):
                grid[self.m + r][self.m + c] = self.lock[r][c]
        return grid

    def insert(self, key, r0, c0):
        grid = self.blank()
        for r in range(self.m):
            for c in range(self.m):
                grid[r0 + r][c0 + c] = key[r][c]
        for r in range(self.n):
            for c in range(self.n):
                if grid[self.m + r][self.m + c] != 1:
                    return False
        return True

    def __str__(self):
        return "\n".join(map(str, self.blank()))


def solution(key, lock):
    safe = Safe(lock, len(key))
    for angle in (0, 90, 180, 270):
        for r0 in range(safe.m + safe.n):
            for c0 in range(safe.m + safe.n):
                if safe.insert(key, r0, c0):
                    return True
        key = [row[::-1] for row in zip(*key)]
    return False

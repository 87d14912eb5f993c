'''
1. 자물쇠를 3배로 키운다
2. 열쇠를 돌린다
3. 한칸씩 옮기면서 더해본다
'''
class Door:
    def __init__(self, lock, m):
        self.n = len(lock)
        self.m = m
        self.graph = [[0] * (3 * self.n) for _ in range(3 * self.n)]
        for i in range(self.n):
            for j in range(self.n):
                self.graph[i + self.m][j + self.m] = lock[i][j]

    def push(self, key, x, y, sign):
        for i in range(self.m):
            for j in range(self.m):
                self.graph[x + i][y + j] += sign * key[i][j]

    def unlocked(self):
        for i in range(self.n, 2 * self.n):
            for j in range(self.n, 2 * self.n):
                if self.graph[i][j] > 1:
                    return False
        return True

    def debug(self):
        for g in self.graph:
            print(g)


def solution(key, lock):
    door = Door(lock, len(key))
    n, m = door.n, door.m
    for _ in range(4):
        key = list(map(list, zip(*key)))[::-1]
        for x in range(n - m + 1, 2 * n):
            for y in range(n - m + 1, 2 * n):
                door.push(key, x, y, 1)
                if door.unlocked():
                    return True
                door.push(key, x, y, -1)
    return False

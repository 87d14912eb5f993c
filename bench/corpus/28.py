from collections import deque


def solution(key, lock):
    N, M = len(lock), len(key)

    def rotate(mat):
        return [[mat[M - j - 1][i] for j in range(M)] for i in range(M)]

    def match(frame):
        for i in range(N):
            for j in range(N):
                if frame[i][j] ^ lock[i][j] == 0:
                    return False
        return True

    for _ in range(4):
        key = rotate(key)
        frame = deque(deque(row + [0] * (N - M)) for row in key)
        for _ in range(N - M):
            frame.append(deque([0] * N))

        for _ in range(N):
            for _ in range(N):
                if match(frame):
                    return True
                for row in frame:
                    row.rotate(1)  # 오른쪽으로 한 칸
            frame.rotate(1)  # 아래로 한 칸

    return False


# def solution(key, lock):
#     answer = True
#     for i in range(len(key)):
#         for j in range(len(key)):
#             if key[i][j] == lock[i][j]:
#                 answer = False
#     return answer

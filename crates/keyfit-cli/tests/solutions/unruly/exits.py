def solution(key, lock):
    exit(3)

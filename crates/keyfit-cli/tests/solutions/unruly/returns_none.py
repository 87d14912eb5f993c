def solution(key, lock):
    pass

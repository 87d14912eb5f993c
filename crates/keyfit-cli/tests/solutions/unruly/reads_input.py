def solution(key, lock):
    return bool(input())

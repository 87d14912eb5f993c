def solution(key, lock):
    return solution(lock, key)

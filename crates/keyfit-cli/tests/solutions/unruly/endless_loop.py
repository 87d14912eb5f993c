def solution(key, lock):
    while True: pass

def solution(key, lock):
    kept = []
    while True: kept.append(bytes(1 << 26))

import sys
def solution(key, lock):
    while True: print("x" * 999); print("y" * 999, file=sys.stderr)

import time
def solution(key, lock):
    time.sleep(1000)

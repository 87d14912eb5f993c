from solution import solution

if __name__ == "__main__":
    key = [
        [0, 0, 1],
        [0, 1, 0],
        [0, 0, 0],
    ]
    lock = [
        [1, 1, 1, 1, 1],
        [1, 1, 1, 1, 0],
        [1, 1, 1, 0, 1],
        [1, 1, 1, 1, 1],
        [1, 1, 1, 1, 1],
    ]
    print(solution(key, lock))

def solution(key, lock):
    answer = False
    a = len(key)
    b = len(lock)
    dx = []
    dy = []
    for i in range(1 - a, b):
        for j in range(1 - a, b):
            dx.append(i)
            dy.append(j)

    count = 0
    while count < 4:
        #열쇠 이동
        for d in range(len(dx)):
            list1 = [[0] * b for i in range(b)]
            for i in range(a):
                for j in range(a):
                    if 0 <= i + dx[d] < b and 0 <= j + dy[d] < b:
                        list1[i + dx[d]][j + dy[d]] = key[i][j]
            #비교
            ok = 0
            for i in range(b):
                for j in range(b):
                    if list1[i][j] != lock[i][j]:
                        ok += 1
            if ok == b * b:
                answer = True
        #열쇠 회전
        list2 = [[0] * a for i in range(a)]
        for i in range(a):
            for j in range(a):
                list2[i][j] = key[a - 1 - j][i]
        key = list2
        count += 1

    return answer

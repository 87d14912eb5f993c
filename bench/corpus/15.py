def solution(key, lock):
    answer = False
    a = len(key)
    dx = [0, 0, 0, 1, -1, 1, 1, -1, -1]
    dy = [0, 1, -1, 0, 0, 1, -1, 1, -1]

    count = 0
    while count < 4:
        #열쇠 이동
        for d in range(9):
            list1 = [[0] * a for i in range(a)]
            for i in range(a):
                for j in range(a):
                    if 0 <= i + dx[d] < a and 0 <= j + dy[d] < a:
                        list1[i + dx[d]][j + dy[d]] = key[i][j]
            #비교
            ok = 0
            for i in range(a):
                for j in range(a):
                    if list1[i][j] != lock[i][j]:
                        ok += 1
            if ok == a * a:
                answer = True
        #열쇠 회전
        list2 = [[0] * a for i in range(a)]
        for i in range(a):
            for j in range(a):
                list2[i][j] = key[a - 1 - j][i]
        key = list2
        count += 1

    return answer

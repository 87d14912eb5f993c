def rotate_key(key):
    l = len(key)
    new_key = [[0]*l for i in range(l)]
    for i in range(l):
        for j in range(l):
            new_key[i][j] = key[l-j-1][i]
    return new_key

def pprint(a):
    for i in a:
        print(i)

def solution(key, lock):
    answer = True
    ks = len(key)
    ls = len(lock)

    # 1. 자물쇠 주변에 여백 만들기
    paper = [[0]*(ls+2*ks) for i in range(ls+2*ks)]
    for i in range(ls):
        for j in range(ls):
            paper[ks+i][ks+j] = lock[i][j]
    pprint(paper)

    # 2. 회전
    for r in range(4):
        key = rotate_key(key)
        # 3. 이동
        for x in range(ks+ls):
            for y in range(ks+ls):
                pass

    return answer

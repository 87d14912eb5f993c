def solution(key, lock):
    answer = False
    M=len(key)
    N=len(lock)
    home=0 #홈 개수
    for i in lock:
        home+=i.count(0)

    keys=[key]
    for t in range(3):
        last=keys[-1]
        new=[]
        for j in range(M):
            line=[]
            for i in range(M-1,-1,-1):
                line.append(last[i][j])
            new.append(line)
        keys.append(new)

    for k in keys:
        for a in range(-M+1,N):
            for b in range(-M+1,N):
                cnt=0
                crash=False
                for i in range(M):
                    for j in range(M):
                        if 0<=a+i<N and 0<=b+j<N:
                            if k[i][j]==1:
                                if lock[a+i][b+j]==0:
                                    cnt+=1
                                else: #돌기끼리 만남
                                    crash=True
                if cnt==home and crash==False:
                    answer=True
    return answer

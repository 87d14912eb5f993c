def turn(arr):
    return [list(x) for x in zip(*arr[::-1])]

def tryOpen(board,key,sx,sy,N):
    M=len(key)
    tmp=[line[:] for line in board]
    for i in range(M):
        for j in range(M):
            tmp[sx+i][sy+j]^=key[i][j]
    for row in tmp[M-1:M-1+N]:
        if sum(row[M-1:M-1+N])!=N:
            return False
    return True

def solution(key, lock):
    answer = False
    M,N=len(key),len(lock)
    pad=M-1
    size=N+2*pad
    #상하좌우 패딩
    board=[[0]*size for _ in range(size)]
    for i in range(N):
        board[pad+i][pad:pad+N]=lock[i]
    
    cnt=0
    while cnt<4 and not answer:
        for sx in range(size-M+1):
            for sy in range(size-M+1):
                if tryOpen(board,key,sx,sy,N):
                    answer=True
                    break
        key=turn(key)
        cnt+=1
    return answer

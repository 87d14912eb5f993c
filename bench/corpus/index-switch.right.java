class Solution {
    public boolean solution(int[][] key, int[][] lock) {
        boolean answer = false;
        int m = key.length;
        int n = lock.length;

        search:
        for(int dir=0; dir<4; dir++){
            for(int sy=-(m-1); sy<n; sy++){
                for(int sx=-(m-1); sx<n; sx++){
                    boolean ok = true;
                    for(int y=0; y<n && ok; y++){
                        for(int x=0; x<n; x++){
                            if(lock[y][x] + keyAt(key, y-sy, x-sx, dir) != 1){
                                ok = false;
                                break;
                            }
                        }
                    }
                    if(ok){
                        answer = true;
                        break search;
                    }
                }
            }
        }
        return answer;
    }

    // dir번 돌린 열쇠의 (y, x) 값
    int keyAt(int[][] key, int y, int x, int dir){
        int e = key.length-1;
        if(y<0 || x<0 || y>e || x>e) return 0;
        int v = 0;
        switch(dir){
            case 0:
                v = key[y][x];
                break;
            case 1:
                v = key[e-x][y];
                break;
            case 2:
                v = key[e-y][e-x];
                break;
            case 3:
                v = key[x][e-y];
                break;
        }
        return v;
    }
}

class Solution {
    public boolean solution(int[][] key, int[][] lock) {
        boolean answer = false;
        int a = key.length;
        int b = lock.length;
        int size = b + (a-1)*2;
        int[][] big = new int[size][size];

        // 바깥은 -1
        for(int i=0; i<size; i++){
            for(int j=0; j<size; j++){
                big[i][j] = -1;
            }
        }
        for(int i=0; i<b; i++){
            for(int j=0; j<b; j++){
                big[i+a-1][j+a-1] = lock[i][j];
            }
        }

        for(int r=0; r<4; r++){
            int[][] key2 = new int[a][a];
            for(int i=0; i<a; i++){
                for(int j=0; j<a; j++){
                    key2[i][j] = key[j][a-1-i];
                }
            }
            key = key2;

            for(int x=0; x<=size-a; x++){
                for(int y=0; y<=size-a; y++){
                    boolean flag = true;
                    for(int i=x; i<x+a; i++){
                        for(int j=y; j<y+a; j++){
                            if(big[i][j] == key[i-x][j-y]){
                                flag = false;
                            }
                        }
                    }
                    if(flag == true){
                        answer = true;
                    }
                }
            }
        }
        return answer;
    }
}

class Solution {
    public boolean solution(int[][] key, int[][] lock) {
        int len = key.length;
        int[][] key90 = new int[len][len];
        int[][] key180 = new int[len][len];
        int[][] key270 = new int[len][len];

        for(int i=0; i<len; i++){
            for(int j=0; j<len; j++){
                key90[i][j] = key[len-1-j][i];
            }
        }
        for(int i=0; i<len; i++){
            for(int j=0; j<len; j++){
                key180[i][j] = key[len-1-i][j];
            }
        }
        for(int i=0; i<len; i++){
            for(int j=0; j<len; j++){
                key270[i][j] = key[j][len-1-i];
            }
        }

        if(move(key, lock)) return true;
        if(move(key90, lock)) return true;
        if(move(key180, lock)) return true;
        if(move(key270, lock)) return true;
        return false;
    }

    public boolean move(int[][] key, int[][] lock){
        int len = key.length;
        for(int i=1-len; i<lock.length; i++){
            for(int j=i; j<lock.length; j++){
                boolean flag = true;
                for(int a=0; a<lock.length && flag; a++){
                    for(int b=0; b<lock.length && flag; b++){
                        int sum = lock[a][b];
                        if(a>=i && a<i+len && b>=j && b<j+len) sum += key[a-i][b-j];
                        if(sum != 1) flag = false;
                    }
                }
                if(flag) return true;
            }
        }
        return false;
    }
}

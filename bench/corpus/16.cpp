#include <string>
#include <vector>
#include <cstring>
#include <cstdio>
using namespace std;

int map[61][61];

void show(int n){
    for(int i=0;i<3*n;i++){
        for(int j=0;j<3*n;j++) printf("%d ",map[i][j]);
        printf("\n");
    }
}

//열쇠 돌리기
void turn(vector<vector<int>> key){
    int m=key.size();
    int tmp[20][20];
    for(int i=0;i<m;i++)
        for(int j=0;j<m;j++) tmp[j][m-1-i]=key[i][j];
    for(int i=0;i<m;i++)
        for(int j=0;j<m;j++) key[i][j]=tmp[i][j];
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    int n=lock.size();
    int m=key.size();

    for(int k=0;k<4;k++){
        for(int a=0;a<=2*n-m;a++){
            for(int b=0;b<=2*n-m;b++){
                memset(map,0,sizeof(map));
                for(int i=0;i<n;i++)
                    for(int j=0;j<n;j++) map[n+i][n+j]=lock[i][j];
                for(int i=0;i<m;i++)
                    for(int j=0;j<m;j++) map[a+i][b+j]+=key[i][j];
                //show(n);

                bool flag=true;
                for(int i=n;i<2*n;i++){
                    int one=0;
                    for(int j=n;j<2*n;j++){
                        if(map[i][j]==1) one++;
                    }
                    flag=(one==n);
                }
                if(flag) return true;
            }
        }
        turn(key);
    }
    return false;
}

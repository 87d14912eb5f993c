#include <bits/stdc++.h>
using namespace std;
typedef vector<vector<int>> mat;

// transpose, then flip every row
void spin(mat &a){
  int s=a.size();
  for(int i=0;i<s;i++)
    for(int j=i+1;j<s;j++) swap(a[i][j],a[j][i]);
  for(auto &row:a) reverse(row.begin(),row.end());
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
  int M=key.size(), N=lock.size();
  int top=N, bot=-1, lft=N, rgt=-1;
  for(int i=0;i<N;i++){
    for(int j=0;j<N;j++){
      if(lock[i][j]) continue;
      top=min(top,i); bot=max(bot,i);
      lft=min(lft,j); rgt=max(rgt,j);
    }
  }
  if(bot==-1) return true;

  // the key has to cover the box around the grooves
  for(int t=0;t<4;t++){
    spin(key);
    for(int r=bot-M+1;r<=top;r++){
      for(int c=rgt-M+1;c<=lft;c++){
        bool ok=true;
        for(int i=max(r,0);i<min(r+M,N);i++){
          for(int j=max(c,0);j<min(c+M,N);j++){
            if(lock[i][j]+key[i-r][j-c]!=1) ok=false;
          }
        }
        if(ok) return true;
      }
    }
  }
  return false;
}

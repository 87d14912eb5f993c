#include <string>
#include <vector>
#include <iostream>

using namespace std;

int K[4][20][20];
int L[20][20];
int M, N, hole;

bool Check(int d, int sy, int sx)
{
	int cnt = 0;
	for (int y = 0; y < M; y++)
	{
		for (int x = 0; x < M; x++)
		{
			int ny = sy + y, nx = sx + x;
			if (ny < 0 || nx < 0 || ny >= N || nx >= N) continue;
			if (K[d][y][x] == L[ny][nx]) return false;
			if (K[d][y][x] == 1) cnt++;
		}
	}
	return cnt == hole;
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock)
{
	M = key.size();
	N = lock.size();
	hole = 0;

	for (int y = 0; y < N; y++)
	{
		for (int x = 0; x < N; x++)
		{
			L[y][x] = lock[y][x];
			if (L[y][x] == 0) hole++;
		}
	}

	for (int y = 0; y < M; y++)
	{
		for (int x = 0; x < M; x++)
		{
			K[0][y][x] = key[y][x];                 // 0도
			K[1][y][x] = key[M - 1 - x][y];         // 90도
			K[2][y][x] = key[M - 1 - y][M - 1 - x]; // 180도
			K[3][y][x] = key[M - 1 - x][M - 1 - y]; // 270도
		}
	}

	for (int d = 0; d < 4; d++)
		for (int y = 1 - M; y < N; y++)
			for (int x = 1 - M; x < N; x++)
				if (Check(d, y, x)) return true;

	return false;
}

int main()
{
	cout << solution({ {0,0,0},{1,0,0},{0,1,1} }, { {1,1,1},{1,1,0},{1,0,1} }) << endl;
	return 0;
}

#include <iostream>
#include <vector>
using namespace std;

using Grid = vector<vector<int>>;

void Rotate(Grid& key)
{
	int len = key.size();
	Grid temp = key;
	for (int i = 0; i < len; i++)
		for (int j = 0; j < len; j++)
			key[i][j] = temp[len - j - 1][i];
}

bool Check(const Grid& key, Grid lock, int startY, int startX)
{
	int keyLen = key.size();
	int lockLen = lock.size();
	for (int y = startY; y < startY + keyLen; y++)
	{
		for (int x = startX; x < startX + keyLen; x++)
		{
			// 자물쇠 영역 밖은 상관없음
			if (y < 0 || y >= lockLen || x < 0 || x >= lockLen) continue;
			lock[y][x] += key[y - startY][x - startX];
		}
	}
	return lock == Grid(lockLen, vector<int>(lockLen, 1));
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock)
{
	int lockLen = lock.size();
	for (int dir = 0; dir < 4; dir++)
	{
		for (int y = 0; y < lockLen; y++)
		{
			for (int x = 0; x < lockLen; x++)
			{
				if (Check(key, lock, y, x)) return true;
			}
		}
		Rotate(key);
	}
	return false;
}

int main()
{
	cout << solution({ {0,0,0},{1,0,0},{0,1,1} }, { {1,1,1},{1,1,0},{1,0,1} }) << endl;
	return 0;
}

#include <iostream>
#include <vector>
using namespace std;

bool solution(vector<vector<int>> key, vector<vector<int>> lock);

int main() {
	vector<vector<int>> key = {{0,1,1},{1,0,0},{0,0,1}};
	vector<vector<int>> lock = {{0,1,1,1,1},{1,0,1,1,1},{1,0,1,1,1},{1,1,1,1,1},{1,1,1,1,1}};
	cout << solution(key, lock) << endl;
	return 0;
}

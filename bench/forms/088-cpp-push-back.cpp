int main(void) {
    vector<vector<int>> key, lock;

    key.push_back({ 0, 0, 1 });
    key.push_back({ 0, 0, 0 });
    key.push_back({ 0, 1, 0 });

    lock.push_back({ 1, 1, 1, 0 });
    lock.push_back({ 1, 0, 0, 0 });
    lock.push_back({ 1, 1, 1, 0 });
    lock.push_back({ 1, 0, 1, 1 });

    printf("%d\n", solution(key, lock));
    return 0;
}

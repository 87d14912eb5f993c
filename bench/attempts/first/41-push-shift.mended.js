function solution(key, lock) {
    const n = lock.length;
    // 열쇠를 자물쇠 크기로 맞춤
    let grid = lock.map((row, i) => row.map((_, j) => (key[i] && key[i][j] ? 1 : 0)));

    for (let d = 0; d < 4; d++) {
        for (let i = -n; i < n; i++) {
            for (let j = -n; j < n; j++) {
                if (isFit(move(grid, i, j), lock)) return true;
            }
        }
        grid = turn(grid);
    }
    return false;
}

function move(grid, down, right) {
    return grid.map((row, i) => row.map((_, j) => (grid[i - down] && grid[i - down][j - right] ? 1 : 0)));
}

function turn(grid) {
    let res = JSON.parse(JSON.stringify(grid));
    for (let i = 0; i < grid.length; i++)
        for (let j = 0; j < grid.length; j++)
            res[j][grid.length - i - 1] = grid[i][j];
    return res;
}

function isFit(grid, lock) {
    let same = 0;
    for (let i = 0; i < lock.length; i++)
        for (let j = 0; j < lock.length; j++)
            if (grid[i][j] == lock[i][j]) same++;
    return same == 0;
}

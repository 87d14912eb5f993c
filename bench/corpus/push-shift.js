function solution(key, lock) {
    const n = lock.length;
    // 열쇠를 자물쇠 크기로 맞춤
    let grid = lock.map((row, i) => row.map((_, j) => (key[i] && key[i][j] ? 1 : 0)));

    for (let d = 0; d < 4; d++) {
        for (let i = 0; i < n; i++) {
            for (let j = 0; j < n; j++) {
                if (isFit(grid, lock)) return true;
                moveRight(grid);
            }
            moveDown(grid);
        }
        grid = turn(grid);
    }
    return false;
}

function moveRight(grid) {
    for (let row of grid) row.unshift(row.pop());
}

function moveDown(grid) {
    grid.unshift(grid.pop());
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

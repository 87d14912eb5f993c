function getPositions(arr, num) {
    let positions = [];
    for (let i = 0; i < arr.length; i++) {
        for (let j = 0; j < arr[i].length; j++) {
            if (arr[i][j] == num) {
                positions.push([i, j]);
            }
        }
    }
    return positions;
}

function rotatePositions(positions, size) {
    return positions.map(p => [p[1], size - 1 - p[0]]);
}

function solution(key, lock) {
    let keyPos = getPositions(key, 1);
    let lockPos = getPositions(lock, 0);
    console.log('key', keyPos);
    console.log('lock', lockPos);

    if (lockPos.length == 0) return true;

    for (let i = 0; i < 4; i++) {
        keyPos = rotatePositions(keyPos, key.length);
        for (let start of keyPos) {
            let diffX = lockPos[0][0] - start[0];
            let diffY = lockPos[0][1] - start[1];
            let under = keyPos
                .map(p => (lock[p[0] + diffX] || [])[p[1] + diffY])
                .filter(v => v !== undefined);
            if (under.length == lockPos.length && !under.includes(1)) return true;
        }
    }

    return false;
}

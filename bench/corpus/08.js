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
        // let diffX = lockPos[0][0] - keyPos[0][0];
        // let diffY = lockPos[0][1] - keyPos[0][1];
    }

    return keyPos.length >= lockPos.length;
}

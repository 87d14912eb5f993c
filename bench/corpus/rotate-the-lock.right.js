function solution(key, lock) {
    var answer = false;
    var m = key.length;
    var n = lock.length;

    // 열쇠를 큰 판 가운데에 고정하고 자물쇠를 움직인다
    var size = m + 2 * (n - 1);
    var field = [];
    for (var i = 0; i < size; i++) {
        field.push(new Array(size).fill(0));
    }
    for (var i = 0; i < m; i++) {
        for (var j = 0; j < m; j++) {
            field[n - 1 + i][n - 1 + j] = key[i][j];
        }
    }

    for (var t = 0; t < 4; t++) {
        var target = lock.map(line => line.map(v => 1 - v).join('')).join('/');
        for (var y = 0; y + n <= size; y++) {
            for (var x = 0; x + n <= size; x++) {
                if (cut(field, y, x, n) === target) {
                    answer = true;
                }
            }
        }
        lock = turnLeft(lock);
    }
    return answer;
}

function cut(field, y, x, n) {
    var lines = [];
    for (var i = 0; i < n; i++) {
        lines.push(field[y + i].slice(x, x + n).join(''));
    }
    return lines.join('/');
}

function turnLeft(arr) {
    var n = arr.length;
    var res = Array.from(Array(n), () => Array(n).fill(0));
    for (var i = 0; i < n; i++) {
        for (var j = 0; j < n; j++) {
            res[n - 1 - j][i] = arr[i][j];
        }
    }
    return res;
}

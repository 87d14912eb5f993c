function solution(key, lock) {
    var answer = false;
    var min = 1 - key.length;
    var turns = 0;

    while (turns < 4) {
        var y = min;
        var x = min;
        while (y < lock.length) {
            while (x < lock.length) {
                if (tryKey(key, lock, y, x)) answer = true;
                x++;
            }
            y++;
        }
        key = rotateKey(key);
        turns++;
    }
    return answer;
}

// 키를 꽂아본다
function tryKey(key, lock, y, x) {
    for (var i = 0; i < lock.length; i++) {
        for (var j = 0; j < lock.length; j++) {
            var k = (key[i - y] && key[i - y][j - x]) || 0;
            if (k + lock[i][j] !== 1) return false;
        }
    }
    return true;
}

function rotateKey(key) {
    var out = [];
    for (var i = 0; i < key.length; i++) {
        out.push([]);
        for (var j = key.length - 1; j >= 0; j--) {
            out[i].push(key[j][i]);
        }
    }
    return out;
}

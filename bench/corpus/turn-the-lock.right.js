function solution(key, lock) {
    var n = lock.length;
    var m = key.length;

    // 열쇠 대신 자물쇠를 돌린다
    for (var t = 0; t < 4; t++) {
        for (var x = 1; x < n * 2; x++) {
            for (var y = 1; y < n * 2; y++) {
                var big = expand(lock);
                for (var i = 0; i < m; i++) {
                    for (var j = 0; j < m; j++) {
                        big[x + i][y + j] += key[i][j];
                    }
                }
                if (isAnswer(big, n)) {
                    return true;
                }
            }
        }
        spin(lock);
    }
    return false;
}

// 3배 크기로 만들기
function expand(lock) {
    var n = lock.length;
    var big = [];
    for (var i = 0; i < n * 3; i++) {
        big.push(new Array(n * 3).fill(0));
    }
    for (var i = 0; i < n; i++) {
        for (var j = 0; j < n; j++) {
            big[n + i][n + j] = lock[i][j];
        }
    }
    return big;
}

function isAnswer(big, n) {
    for (var i = n; i < n * 2; i++) {
        var part = big[i].slice(n, n * 2);
        if (part.includes(0) || part.includes(2)) {
            return false;
        }
    }
    return true;
}

// 바깥 테두리부터 네 칸씩 교환
function spin(a) {
    var last = a.length - 1;
    for (var i = 0; i < a.length / 2; i++) {
        for (var j = i; j < last - i; j++) {
            var temp = a[i][j];
            a[i][j] = a[last - j][i];
            a[last - j][i] = a[last - i][last - j];
            a[last - i][last - j] = a[j][last - i];
            a[j][last - i] = temp;
        }
    }
}

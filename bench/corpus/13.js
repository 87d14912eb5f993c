function solution(key, lock) {
    var answer = false;
    var need = lock.flat().filter(function (v) { return v === 0; }).length;

    function turnKey() {
        var result = [];
        for (var i = 0; i < key.length; i++) {
            result.push([]);
            for (var j = key.length - 1; j >= 0; j--) {
                result[i].push(key[j][i]);
            }
        }
        key = result;
    }

    function test(top, left) {
        var count = 0;
        key.forEach(function (line, i) {
            line.forEach(function (value, j) {
                var target = lock[top + i] && lock[top + i][left + j];
                if (value === 1 && target === 1) return false;
                if (value === 1 && target === 0) count++;
            });
        });
        // console.log(top, left, count);
        return count === need;
    }

    for (var t = 0; t < 4; t++) {
        for (var top = 1 - key.length; top < lock.length; top++) {
            for (var left = 0; left < lock.length; left++) {
                if (test(top, left)) answer = true;
            }
        }
        turnKey();
    }

    return answer;
}

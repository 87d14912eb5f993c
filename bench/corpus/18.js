function solution(key, lock) {
    const N = lock.length;
    const M = key.length;
    const id = (r, c) => `${r}${c}`;

    const holes = new Set();
    lock.forEach((row, r) => row.forEach((v, c) => {
        if (!v) holes.add(id(r, c));
    }));

    let bumps = [];
    key.forEach((row, r) => row.forEach((v, c) => {
        if (v) bumps.push({ r, c });
    }));

    for (let turn = 0; turn < 4; turn++) {
        for (let dr = -M + 1; dr < N; dr++) {
            for (let dc = -M + 1; dc < N; dc++) {
                // 자물쇠 영역 안에 들어온 돌기만
                const inside = bumps
                    .map(({ r, c }) => ({ r: r + dr, c: c + dc }))
                    .filter(({ r, c }) => r >= 0 && c >= 0 && r < N && c < N);

                if (inside.length !== holes.size) continue;
                if (inside.every(({ r, c }) => holes.has(id(r, c)))) return true;
            }
        }
        bumps = bumps.map(({ r, c }) => ({ r: c, c: M - 1 - r }));
    }

    return false;
}

% lock and key test
key = [1 1 0; 0 0 1; 1 0 1];
lock = [1 1 1 1; 1 0 0 1; 1 1 1 0; 1 0 1 0];

disp(solution(key, lock))

class Solution {
    public boolean solution(int[][] key, int[][] lock) {
        Key myKey = new Key(key);
        Door door = new Door(lock);

        for (int i = 0; i < 4; i++) {
            for (int top = 0; top <= door.size - myKey.size; top++) {
                for (int left = 0; left <= door.size - myKey.size; left++) {
                    if (door.accept(myKey, top, left)) {
                        return true;
                    }
                }
            }
            myKey = myKey.next();
        }
        return false;
    }
}

class Key {
    final int[][] cells;
    final int size;

    Key(int[][] cells) {
        this.cells = cells;
        this.size = cells.length;
    }

    boolean has(int r, int c) {
        return 0 <= r && r < size && 0 <= c && c < size && cells[r][c] == 1;
    }

    Key next() {
        int[][] result = new int[size][size];
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) {
                result[r][c] = cells[c][size - 1 - r];
            }
        }
        return new Key(result);
    }
}

class Door {
    final int[][] cells;
    final int size;

    Door(int[][] cells) {
        this.cells = cells;
        this.size = cells.length;
    }

    boolean accept(Key key, int top, int left) {
        int remain = 0;
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) {
                if (cells[r][c] == 0 && !key.has(r - top, c - left)) {
                    remain++;
                }
            }
        }
        return remain == 0;
    }
}

// Each line that this prints must be the same on the site's machine as on a JVM.

import java.awt.Point;
import java.io.*;
import java.math.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import java.util.stream.*;

public class Features {
    enum Turn { LEFT, RIGHT { @Override int sign() { return 1; } }; int sign() { return -1; } }
    record Cell(int row, long col, String name) {}
    interface Shape { default String name() { return "shape"; } }
    interface Square extends Shape { @Override default String name() { return "square"; } }
    static class Base implements Shape { int size = 1; private int own() { return 1; } int viaOwn() { return own(); } }
    static class 열쇠 extends Base implements Square, Cloneable {
        int size = 2;
        int own() { return 2; }
        열쇠 copy() throws CloneNotSupportedException { return (열쇠) clone(); }
    }

    static final StringBuilder SAID = new StringBuilder();
    static int zero, least = Integer.MIN_VALUE;
    static long wide = Long.MAX_VALUE;
    static double half = 0.5;

    static void say(Callable<Object> work) {
        try {
            SAID.append(work.call());
        } catch (NullPointerException | ClassCastException | StackOverflowError wordedOtherwise) {
            SAID.append(wordedOtherwise.getClass());
        } catch (Exception error) {
            SAID.append(error);
        } finally {
            SAID.append('\n');
        }
    }

    static int dive(int depth) { return dive(depth + 1) + 1; }

    static void numbers() {
        say(() -> least / (zero - 1) + " " + -least + " " + least * 31 + " " + (least >>> 33) + " " + (zero - 7) % 3 + " " + (zero - 7) / 2);
        say(() -> wide + 1 + " " + wide * wide + " " + (-wide >>> 7) + " " + (wide << 65) + " " + (int) wide + " " + -wide % 10);
        say(() -> (int) (1e20 * half) + " " + (long) (-1e30 * half) + " " + (int) (zero / 0.0) + " " + (byte) (zero + 200) + (char) (zero + 65));
        say(() -> half / 3 + " " + (float) half / 3 + " " + Math.round(-half) + " " + Math.pow(2, 10) + " " + Math.sqrt(half) + " " + Math.ceil(-half));
        say(() -> Math.floorMod(zero - 1, 4) + " " + Long.bitCount(wide) + " " + Integer.toBinaryString(37) + " " + Double.parseDouble("1.25"));
        say(() -> 1 / zero);
        say(() -> Integer.parseInt("x"));
        say(() -> BigInteger.ONE.shiftLeft(400).xor(BigInteger.TEN).pow(2) + " " + new BigDecimal("1.10").add(BigDecimal.ONE));
        say(() -> new Random(7).nextInt(100) + " " + (Math.random() < 1) + " " + (Integer.valueOf(128) == Integer.valueOf(128)));
    }

    static void arrays() {
        int[][] grid = {{3, 1, 2}, {0, 0, 1}};
        say(() -> grid[2][0]);
        say(() -> grid[0][zero - 1]);
        say(() -> grid[1][3] = 1);
        say(() -> new int[zero - 1]);
        say(() -> (new int[2][])[0][0]);
        say(() -> ((Object[]) new String[1])[0] = 1);
        say(() -> { System.arraycopy(grid[0], 1, grid[1], 0, 3); return 0; });
        say(() -> { int at = 0; long[] sums = {1, 2}; sums[at++] += sums[at]++ + at; return Arrays.toString(sums); });
        say(() -> { int[][] copy = grid.clone(); Arrays.sort(copy[0]); return Arrays.deepToString(grid) + Arrays.deepEquals(grid, copy); });
        say(() -> Arrays.deepToString(Arrays.stream(grid).map(int[]::clone).toArray(int[][]::new)) + Arrays.equals(new long[20], new long[20]));
        say(() -> Arrays.deepToString(Arrays.copyOf(new boolean[1][2][1], 2)) + (grid instanceof Object[]) + grid[0].equals(grid[0].clone()));
    }

    static void collections() {
        say(() -> new HashSet<>(List.of("key", "lock", "자물쇠", new Point(1, 2), new Cell(1, 2, "c"), List.of(3, 4), 5L, 'c', 2.5)));
        say(() -> new TreeMap<>(Map.of(2, "b", 1, "a")).descendingMap() + " " + new ConcurrentHashMap<>(Map.of(1, 2)));
        say(() -> new TreeSet<Object>(List.of(new Point(), new Point())));
        say(() -> { List<Integer> list = new ArrayList<>(List.of(1, 2, 3)); for (int item : list) list.add(item); return list; });
        say(() -> new LinkedList<Integer>().get(0));
        say(() -> new ArrayDeque<Integer>().pop());
        say(() -> { Queue<int[]> queue = new PriorityQueue<>(Comparator.comparingInt(pair -> -pair[0])); queue.add(new int[] {1}); queue.add(new int[] {2}); return queue.poll()[0]; });
        say(() -> { BitSet bits = new BitSet(); bits.set(3, 70); Stack<BitSet> stack = new Stack<>(); stack.push(bits); return stack.peek().cardinality(); });
        say(() -> EnumSet.allOf(Turn.class) + " " + new EnumMap<>(Map.of(Turn.valueOf("RIGHT"), Turn.RIGHT.sign())));
        say(() -> IntStream.range(0, 9).parallel().boxed().collect(Collectors.groupingBy(item -> item % 3, Collectors.counting())));
        say(() -> Stream.of("b", "a", "b").distinct().sorted().flatMap(Stream::of).collect(Collectors.joining("+")) + IntStream.of(1, 2).average());
        say(() -> new AtomicInteger().incrementAndGet() + " " + new AtomicBoolean().compareAndSet(false, true) + new AtomicReference<>(1).getAndSet(2) + new AtomicLong().addAndGet(2));
        say(() -> ThreadLocalRandom.current().nextInt(1) + " " + new java.awt.Rectangle(0, 0, 2, 2).contains(new Point(1, 1)));
    }

    static void texts() {
        say(() -> String.format("%3d|%-3s|%.2f|%,d|%b%n", 1, "열", half, 1234567, true).trim());
        say(() -> Arrays.toString("a  b,c".split("[ ,]+")) + "Key".toUpperCase() + "열쇠😀".repeat(2).length() + "a1".replaceAll("\\d", "#"));
        say(() -> new StringBuilder("01").reverse().insert(0, '가').append(1.5f) + " " + ("a" + zero == "a0") + (("a" + zero).intern() == "a0"));
        say(() -> "abc".charAt(3));
        say(() -> new Scanner("12 x").nextInt() + new StringTokenizer("a b").nextToken() + Character.isLetter('가') + "가".getBytes("UTF-8").length);
        say(() -> new BufferedReader(new InputStreamReader(System.in)).readLine());
        say(() -> { try (Writer out = new BufferedWriter(new OutputStreamWriter(System.err))) { out.write(" "); } return "written"; });
        say(() -> { System.err.printf("%d%n", 1); System.err.println(new char[1]); new Error().printStackTrace(); return "printed"; });
    }

    static void language() {
        say(() -> { 열쇠 key = new 열쇠().copy(); return key.name() + key.size + ((Base) key).size + key.viaOwn() + key.own(); });
        say(() -> new Cell(1, 2, null).equals(new Cell(1, 2, null)) + " " + new Cell(1, 2, "c").hashCode());
        say(() -> switch (Turn.values()[zero]) { case LEFT -> switch ("b") { case "a" -> 1; case "b" -> 2; default -> 3; }; case RIGHT -> 4; });
        say(() -> { int count = 0; rows: for (int row = 0; ; row++) { do { if (row == 3) break rows; if (++count % 2 == 0) continue rows; } while (true); } return count; });
        say(() -> { Function<Integer, Long> widen = Long::valueOf; ToDoubleFunction<Character> code = Character::charValue; Supplier<List<Long>> make = ArrayList::new; return widen.apply(1) + code.applyAsDouble('a') + "" + make.get(); });
        say(() -> { Object text = "text"; return text instanceof String string && string.isEmpty() ? 0 : (Integer) text; });
        say(() -> { Integer none = null; synchronized (SAID) { return none + 1; } });
        say(() -> dive(0));
    }

    static String all() {
        numbers();
        arrays();
        collections();
        texts();
        language();
        return SAID.toString();
    }

    public static void main(String[] args) throws IOException {
        System.out.write(all().getBytes("UTF-8"));
        System.out.flush();
    }
}

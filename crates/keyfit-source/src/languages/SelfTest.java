// keyfit's self-test. Run it once, and paste the line that starts with KEYFIT. Don't submit this copy.
// keyfit 자가 검사 코드입니다. 한 번 실행한 뒤 KEYFIT으로 시작하는 줄을 붙여 넣으세요. 제출용이 아닙니다.
class KeyfitSelfTest extends ClassLoader implements Runnable {
    static final String CASES = "@CASES@";
    static final StringBuffer answers = new StringBuffer();
    static final java.util.Map<String, byte[]> classes = new java.util.HashMap<>();
    static volatile String crash = "0:", shared = "";
    static volatile long caseStart = System.nanoTime();
    static volatile boolean isOver;
    static boolean hasState;
    static int position;

    // As a class loader, it defines the solution's classes anew, which resets their static fields.
    // That includes this class, which one from another loader may not call.
    KeyfitSelfTest() { super(KeyfitSelfTest.class.getClassLoader()); }

    @Override protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> known = findLoadedClass(name);
        if (known != null) return known;
        Class<?> usual = getParent().loadClass(name);
        if (usual.getClassLoader() != getParent()) return usual;
        for (java.lang.reflect.Field field : usual.getDeclaredFields()) {
            boolean isConstant = java.lang.reflect.Modifier.isFinal(field.getModifiers()) && field.getType().isPrimitive();
            hasState |= java.lang.reflect.Modifier.isStatic(field.getModifiers()) && !isConstant && usual != KeyfitSelfTest.class;
        }
        byte[] bytes = classes.get(name);
        if (bytes == null) {
            try (java.io.InputStream in = getParent().getResourceAsStream(name.replace('.', '/') + ".class")) {
                java.io.ByteArrayOutputStream out = new java.io.ByteArrayOutputStream();
                for (int next; (next = in.read()) >= 0; ) out.write(next);
                classes.put(name, bytes = out.toByteArray());
            } catch (java.io.IOException | RuntimeException error) {
                shared = "shared";
                return usual;
            }
        }
        return defineClass(name, bytes, 0, bytes.length);
    }

    static int next() { return CASES.charAt(position++) == '~' ? '\\' - '(' : CASES.charAt(position - 1) - '('; }

    static Object instanceOf(Class<?> type) throws Exception {
        boolean isInner = type.isMemberClass() && !java.lang.reflect.Modifier.isStatic(type.getModifiers());
        java.lang.reflect.Constructor<?> made = isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        made.setAccessible(true);
        return isInner ? made.newInstance(instanceOf(type.getEnclosingClass())) : made.newInstance();
    }

    public static void main(String[] args) { start(); }

    static void start() {
        if (System.setProperty("keyfit.started", "yes") != null) return;
        java.io.PrintStream out = System.out;
        // Only the test's thread is silenced, as it may outlive the test.
        System.setOut(new java.io.PrintStream(new java.io.OutputStream() {
            public void write(int value) { write(new byte[] {(byte) value}, 0, 1); }
            public void write(byte[] bytes, int start, int length) { if (isOver && !Thread.currentThread().getName().equals("keyfit")) out.write(bytes, start, length); }
        }));
        Thread thread = new Thread(null, new KeyfitSelfTest(), "keyfit", 64L << 20);
        thread.setDaemon(true);
        caseStart = System.nanoTime();
        thread.start();
        while (thread.isAlive() && System.nanoTime() - caseStart < 3_000_000_000L) {
            try { thread.join(20); } catch (InterruptedException error) { break; }
        }
        String digits = answers.toString() + (System.nanoTime() - caseStart >= 3_000_000_000L ? "34" : "44");
        isOver = true;
        System.setProperty("keyfit.over", "yes");
        StringBuilder line = new StringBuilder("KEYFIT" + "1:@MARK@:");
        for (int at = 0; at + 1 < digits.length(); at += 2) line.append(Integer.toString(Integer.parseInt(digits.substring(at, at + 2), 6), 36));
        line.append(":" + crash + (hasState ? shared : ""));
        out.println("\n" + line + ":" + line.toString().hashCode() + ":END");
        out.flush();
    }

    public void run() {
        String testName = KeyfitSelfTest.class.getName();
        ClassLoader loader = this;
        long start = System.nanoTime();
        while (position < CASES.length() && !isOver && System.nanoTime() - start < 4_500_000_000L) {
            int m = next(), n = next(), bits = 0;
            int[][] key = new int[m][m], lock = new int[n][n];
            for (int cell = 0; cell < m * m + n * n; cell++, bits >>= 1) {
                if (cell % 6 == 0) bits = next();
                if (cell < m * m) key[cell / m][cell % m] = bits & 1;
                else lock[(cell - m * m) / n][(cell - m * m) % n] = bits & 1;
            }
            caseStart = System.nanoTime();
            try {
                if (hasState) loader = new KeyfitSelfTest();
                Class<?> type = loader.loadClass(testName.substring(0, testName.lastIndexOf('.') + 1) + "@CLASS@");
                java.lang.reflect.Method method = type.getDeclaredMethod("solution", int[][].class, int[][].class);
                method.setAccessible(true);
                Object instance = java.lang.reflect.Modifier.isStatic(method.getModifiers()) ? null : instanceOf(type);
                answers.append((Boolean) method.invoke(instance, key, lock) ? 1 : 0);
            } catch (java.lang.reflect.InvocationTargetException | ExceptionInInitializerError wrapped) {
                Throwable error = wrapped.getCause();
                if (error instanceof IllegalAccessError) return;
                int line = 0;
                for (StackTraceElement frame : error.getStackTrace()) {
                    if (line == 0 && classes.containsKey(frame.getClassName())) line = Math.max(0, frame.getLineNumber());
                }
                String thisCrash = line + ":" + error.getClass().getName();
                if (crash.equals("0:")) crash = thisCrash;
                answers.append(crash.equals(thisCrash) ? 2 : 5);
            } catch (Throwable ours) {
                return;
            }
        }
    }
}

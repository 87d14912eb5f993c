// Answers cases with a Java or Kotlin solution in classes/ or classes.jar. The protocol is described in protocol.rs.

import java.io.*;
import java.lang.reflect.*;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.*;
import java.text.Normalizer;
import java.util.*;

public class KeyfitHarness {
    private static final Map<String, byte[]> CLASSES = new TreeMap<>();
    /** A static pool of threads is made anew for each case, and never shut down. */
    private static final int MAX_THREADS = 100;
    private static PrintStream replies;
    private static ClassLoader library;
    /** The class with the switches and the fuel, in a trial of edits. */
    private static String trialClass;
    /** Those of the case that a trial is answering. */
    private static KeyfitProbes probes;
    private static volatile boolean isAnswering;

    /** Defines the solution's classes anew, which resets their static fields. */
    private static final class FreshLoader extends ClassLoader {
        FreshLoader() {
            super(library);
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] bytes = CLASSES.get(Normalizer.normalize(name, Normalizer.Form.NFC));
            if (bytes == null) return super.loadClass(name, resolve);
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(null, bytes, 0, bytes.length);
        }
    }

    public static void main(String[] args) {
        // A deep stack for this thread alone. -Xss would give one to each of the JVM's own too.
        new Thread(null, new Runnable() {
            @Override public void run() {
                try {
                    serve();
                } catch (IOException | ReflectiveOperationException error) {
                    throw new IllegalStateException(error);
                }
            }
        }, "solution", System.getenv("KEYFIT_USUAL_STACK") == null ? 64L << 20 : 0).start();
    }

    private static void serve() throws IOException, ReflectiveOperationException {
        // The solution gets an empty input and an output that goes nowhere.
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        replies = new PrintStream(new FileOutputStream(FileDescriptor.out), true, "UTF-8");
        PrintStream nowhere = new PrintStream(new OutputStream() {
            @Override public void write(int value) {}
            @Override public void write(byte[] bytes, int start, int length) {}
        });
        System.setIn(new ByteArrayInputStream(new byte[0]));
        if (System.getenv("KEYFIT_KEEP_OUTPUT") == null) System.setOut(nowhere);
        System.setErr(nowhere);

        readClasses();
        for (String name : CLASSES.keySet()) if (name.matches("(.*\\.)?KeyfitTrial")) trialClass = name;
        Method method = findSolution();
        if (method == null) {
            reply("missing", 0, "");
            return;
        }
        boolean hasState = hasStaticState(method.getDeclaringClass().getClassLoader());
        Map<Field, Object> firstValues = hasState && trialClass != null ? plainStatics(method) : null;
        Thread main = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override public void run() {
                if (isAnswering) reply("exit", ownLine(main.getStackTrace()), "");
            }
        });
        reply("ready", 0, "");
        for (String request; (request = requests.readLine()) != null; ) {
            if (Thread.activeCount() > MAX_THREADS) {
                reply("spent", 0, "");
                break;
            }
            if (System.getenv("KEYFIT_LOCATE") != null) reportPositionSoon(main);
            answer(method, request.split(" "));
            if (firstValues != null) {
                for (Map.Entry<Field, Object> entry : firstValues.entrySet()) restore(entry.getKey(), entry.getValue());
            } else if (hasState) {
                Class<?> owner = new FreshLoader().loadClass(method.getDeclaringClass().getName());
                method = owner.getDeclaredMethod(method.getName(), method.getParameterTypes());
            }
        }
        Runtime.getRuntime().halt(0);
    }

    private static void reply(String word, int number, String text) {
        String line = text.substring(0, Math.min(text.length(), 1000)).replace('\n', ' ');
        String record = probes == null ? "" : probes.record();
        probes = null;
        replies.print("\n@keyfit " + word + " " + number + " " + line + record + "\n");
    }

    private static void readClasses() throws IOException {
        Path jar = Paths.get("classes.jar");
        library = new URLClassLoader(Files.exists(jar) ? new URL[] {jar.toUri().toURL()} : new URL[0]);
        Path root = Files.exists(jar) ? FileSystems.newFileSystem(jar, (ClassLoader) null).getPath("/") : Paths.get("classes");
        for (Iterator<Path> paths = Files.walk(root).iterator(); paths.hasNext(); ) {
            Path path = paths.next();
            // macOS may list a Korean name in another normal form.
            String name = Normalizer.normalize(root.relativize(path).toString(), Normalizer.Form.NFC).replace('\\', '.').replace('/', '.');
            boolean isLibrary = Files.exists(jar) && name.matches("(kotlin|org\\.jetbrains|org\\.intellij|META-INF)\\..*");
            if (name.endsWith(".class") && !isLibrary) CLASSES.put(name.substring(0, name.length() - 6), Files.readAllBytes(path));
        }
    }

    /** A method `solution` of two grids, in a class named Solution if there is a choice. */
    private static Method findSolution() throws ClassNotFoundException {
        ClassLoader loader = new FreshLoader();
        Method found = null;
        for (String name : CLASSES.keySet()) {
            try {
                Method method = loader.loadClass(name).getDeclaredMethod("solution", int[][].class, int[][].class);
                boolean isPreferred = found == null || name.matches("(.*[.$])?Solution");
                if (isPreferred && !Modifier.isAbstract(method.getModifiers())) found = method;
            } catch (NoSuchMethodException absent) {
                // A helper class.
            }
        }
        return found;
    }

    /** Without static fields a new instance is fresh enough, and the compiled code stays warm. */
    private static boolean hasStaticState(ClassLoader loader) throws ClassNotFoundException {
        for (String name : CLASSES.keySet()) {
            if (name.equals(trialClass)) continue;
            for (Field field : loader.loadClass(name).getDeclaredFields()) {
                boolean isConstant = Modifier.isFinal(field.getModifiers()) && field.getType().isPrimitive();
                if (Modifier.isStatic(field.getModifiers()) && !isConstant) return true;
            }
        }
        return false;
    }

    /**
     * A copy of each static field's first value, or null if one is more than numbers and arrays.
     * The classes of a trial are large, and putting the values back is far quicker than defining them anew.
     */
    private static Map<Field, Object> plainStatics(Method method) {
        Map<Field, Object> values = new HashMap<>();
        try {
            for (String name : CLASSES.keySet()) {
                if (name.equals(trialClass)) continue;
                for (Field field : method.getDeclaringClass().getClassLoader().loadClass(name).getDeclaredFields()) {
                    if (!Modifier.isStatic(field.getModifiers())) continue;
                    field.setAccessible(true);
                    values.put(field, copyOf(field.get(null)));
                }
            }
            return values;
        } catch (ReflectiveOperationException | LinkageError | IllegalArgumentException notPlain) {
            return null;
        }
    }

    private static Object copyOf(Object value) {
        if (value == null || value instanceof Number || value instanceof Boolean || value instanceof String) return value;
        // This throws IllegalArgumentException for anything but an array.
        int length = Array.getLength(value);
        Object copy = Array.newInstance(value.getClass().getComponentType(), length);
        System.arraycopy(value, 0, copy, 0, length);
        if (copy instanceof Object[]) for (int index = 0; index < length; index++) Array.set(copy, index, copyOf(Array.get(value, index)));
        return copy;
    }

    private static void restore(Field field, Object first) throws IllegalAccessException {
        if (!Modifier.isFinal(field.getModifiers())) field.set(null, copyOf(first));
        else if (first != null && first.getClass().isArray()) System.arraycopy(copyOf(first), 0, field.get(null), 0, Array.getLength(first));
    }

    private static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor = isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(instanceOf(type.getEnclosingClass())) : constructor.newInstance();
    }

    private static void answer(Method method, String[] request) {
        isAnswering = true;
        try {
            if (trialClass != null) prepareTrial(method.getDeclaringClass().getClassLoader(), request);
            method.setAccessible(true);
            Object instance = Modifier.isStatic(method.getModifiers()) ? null : instanceOf(method.getDeclaringClass());
            Object result = method.invoke(instance, grid(request[0], request[2]), grid(request[1], request[3]));
            int rounds = probes == null ? 0 : probes.rounds;
            if (result instanceof Boolean) reply(result.toString(), rounds, "");
            else reply("other", rounds, String.valueOf(result));
        } catch (Throwable wrapped) {
            Throwable error = wrapped;
            while (error.getCause() != null) error = error.getCause();
            reply(error instanceof OutOfMemoryError ? "memory" : "thrown", ownLine(error.getStackTrace()), error.toString());
        }
        isAnswering = false;
    }

    private static void prepareTrial(ClassLoader loader, String[] request) throws ReflectiveOperationException {
        Class<?> trial = loader.loadClass(trialClass);
        fieldOf(trial, "fuel").setInt(null, Integer.parseInt(request[4]));
        int[] settings = (int[]) fieldOf(trial, "on").get(null);
        Arrays.fill(settings, 0);
        for (int index = 6; index < request.length; index += 2) {
            settings[Integer.parseInt(request[index])] = Integer.parseInt(request[index + 1]);
        }
        probes = new KeyfitProbes(settings);
        fieldOf(trial, "onAt").set(null, probes);
        fieldOf(trial, "onSee").set(null, probes);
    }

    private static Field fieldOf(Class<?> type, String name) throws NoSuchFieldException {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    private static int[][] grid(String side, String digits) {
        int width = Integer.parseInt(side);
        int[][] rows = new int[width][width];
        for (int index = 0; index < digits.length(); index++) rows[index / width][index % width] = digits.charAt(index) - '0';
        return rows;
    }

    private static int ownLine(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            if (CLASSES.containsKey(frame.getClassName()) && frame.getLineNumber() > 0) return frame.getLineNumber();
        }
        return 0;
    }

    private static void reportPositionSoon(Thread thread) {
        new Timer(true).schedule(new TimerTask() {
            @Override public void run() {
                reply("stuck", ownLine(thread.getStackTrace()), "");
            }
        }, 500);
    }
}

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Packs the classes that the site needs, unchanged, from the JDK that runs this and from the folder
 * `classes` within the one that it is given. An archive has the length of its index in four bytes,
 * the index with a name and a size on each line, and then the files.
 */
final class PackClasses {
    private static final Path MODULES = Path.of(URI.create("jrt:/java.base")).getParent();

    /** All of the public classes, so that javac says what it says at the judge, and what they rest on. */
    private static final String BASE = "module-info|java/.*"
            + "|jdk/internal/(access|math|misc|ref|reflect|util|vm)/.*"
            + "|sun/(invoke/util|nio/cs|reflect/annotation|security/action|text|util|util/locale)/[^/]*|sun/nio/ch/(DirectBuffer|Interruptible)";
    /** List is there for the error that it causes beside java.util.List. */
    private static final String GEOMETRY = "java/awt/(List|Point|Dimension|Rectangle|Shape|geom/.*)";
    private static final String COMPILER = "com/sun/(source|tools/doclint|tools/javac)/(?!.*_(ja|zh_CN)$).*";

    private PackClasses() {}

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        Map<String, Path> library = classesIn(MODULES.resolve("java.base"), BASE);
        library.putAll(classesIn(MODULES.resolve("java.desktop"), GEOMETRY));
        library.putAll(classesIn(folder.resolve("classes"), "KeyfitProbes|keyfit/CountedOutput"));
        pack(library, folder.resolve("library.classes"));

        Map<String, Path> compiler = classesIn(MODULES.resolve("jdk.compiler"), COMPILER);
        compiler.putAll(classesIn(MODULES.resolve("java.compiler"), "javax/.*"));
        compiler.putAll(classesIn(folder.resolve("classes"), "keyfit/.*"));
        pack(compiler, folder.resolve("javac.classes"));

        Files.write(folder.resolve("left-out.txt"), leftOut(library));
        copyNotices(Files.createDirectories(folder.resolve("legal")));
    }

    private static void copyNotices(Path folder) throws IOException {
        try (Stream<Path> notices = Files.list(Path.of(System.getProperty("java.home"), "legal", "java.base"))) {
            for (Path notice : notices.toList()) Files.copy(notice, folder.resolve(notice.getFileName()));
        }
    }

    private static Map<String, Path> classesIn(Path root, String wanted) throws IOException {
        Pattern pattern = Pattern.compile(wanted);
        Map<String, Path> classes = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(root)) {
            paths.filter(path -> path.toString().endsWith(".class")).forEach(path -> {
                String file = root.relativize(path).toString().replace('\\', '/');
                String name = file.substring(0, file.lastIndexOf('.'));
                if (pattern.matcher(name).matches()) classes.put(name, path);
            });
        }
        return classes;
    }

    /** The classes that a solution can name at the judge but not here. */
    private static TreeSet<String> leftOut(Map<String, Path> library) throws IOException {
        TreeSet<String> names = new TreeSet<>();
        for (Module module : ModuleLayer.boot().modules()) {
            if (module.getDescriptor().exports().stream().allMatch(ModuleDescriptor.Exports::isQualified)) continue;
            for (String name : classesIn(MODULES.resolve(module.getName()), "[^$]*/[^$]*").keySet()) {
                String packageName = name.substring(0, name.lastIndexOf('/')).replace('/', '.');
                if (module.isExported(packageName) && !library.containsKey(name)) names.add(name.replace('/', '.'));
            }
        }
        return names;
    }

    private static void pack(Map<String, Path> classes, Path archive) throws IOException {
        StringJoiner index = new StringJoiner("\n");
        ByteArrayOutputStream files = new ByteArrayOutputStream();
        for (Map.Entry<String, Path> entry : classes.entrySet()) {
            index.add(entry.getKey() + " " + Files.copy(entry.getValue(), files));
        }
        try (DataOutputStream out = new DataOutputStream(Files.newOutputStream(archive))) {
            byte[] indexBytes = index.toString().getBytes(StandardCharsets.UTF_8);
            out.writeInt(indexBytes.length);
            out.write(indexBytes);
            files.writeTo(out);
        }
    }
}

package keyfit;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/** Shows javac a JDK whose one module is java.base. The classes of java.awt are on the class path. */
final class FilesInMemory implements JavaFileManager {
    private static final Location JAVA_BASE = StandardLocation.locationFor("java.base");

    @Override public Iterable<JavaFileObject> list(Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurses) {
        List<JavaFileObject> files = new ArrayList<>();
        Location home = packageName.startsWith("java.awt") ? StandardLocation.CLASS_PATH : JAVA_BASE;
        if (location == home && kinds.contains(JavaFileObject.Kind.CLASS)) {
            for (String name : ClassFileInMemory.namesIn(packageName.replace('.', '/'))) files.add(new ClassFileInMemory(name));
        }
        return files;
    }

    @Override public Iterable<Set<Location>> listLocationsForModules(Location location) {
        return location == StandardLocation.SYSTEM_MODULES ? List.of(Set.of(JAVA_BASE)) : List.of();
    }

    @Override public String inferModuleName(Location location) {
        return location.getName();
    }

    @Override public String inferBinaryName(Location location, JavaFileObject file) {
        return ((ClassFileInMemory) file).className.replace('/', '.');
    }

    @Override public boolean hasLocation(Location location) {
        return location == JAVA_BASE || location == StandardLocation.SYSTEM_MODULES || location == StandardLocation.CLASS_PATH;
    }

    @Override public JavaFileObject getJavaFileForInput(Location location, String className, JavaFileObject.Kind kind) {
        boolean exists = location == JAVA_BASE && className.equals("module-info") && kind == JavaFileObject.Kind.CLASS;
        return exists ? new ClassFileInMemory(className) : null;
    }

    @Override public JavaFileObject getJavaFileForOutput(Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
        return new ClassFileInMemory(className.replace('.', '/'));
    }

    @Override public FileObject getFileForInput(Location location, String packageName, String name) {
        return null;
    }

    @Override public FileObject getFileForOutput(Location location, String packageName, String name, FileObject sibling) {
        throw new UnsupportedOperationException("only classes are written");
    }

    @Override public ClassLoader getClassLoader(Location location) {
        return null;
    }

    @Override public boolean isSameFile(FileObject one, FileObject other) {
        return one.getName().equals(other.getName());
    }

    @Override public boolean handleOption(String option, Iterator<String> rest) {
        return false;
    }

    @Override public int isSupportedOption(String option) {
        return -1;
    }

    @Override public void flush() {}

    @Override public void close() {}
}

package keyfit;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import javax.tools.SimpleJavaFileObject;

/** A class file that javac reads or writes. web/app/jvm/javac.js holds the bytes. */
final class ClassFileInMemory extends SimpleJavaFileObject {
    /** The parent class wants one, but javac goes by the name. */
    private static final URI NOWHERE = URI.create("memory");

    /** Such as java/util/List. */
    final String className;

    ClassFileInMemory(String className) {
        super(NOWHERE, Kind.CLASS);
        this.className = className;
    }

    static native String[] namesIn(String packagePath);

    private static native byte[] read(String className);

    private static native void write(String className, byte[] bytes);

    @Override public String getName() {
        return className + Kind.CLASS.extension;
    }

    @Override public boolean isNameCompatible(String simpleName, Kind kind) {
        return kind == Kind.CLASS && ("/" + className).endsWith("/" + simpleName);
    }

    @Override public InputStream openInputStream() {
        return new ByteArrayInputStream(read(className));
    }

    @Override public OutputStream openOutputStream() {
        return new ByteArrayOutputStream() {
            @Override public void close() {
                ClassFileInMemory.write(className, toByteArray());
            }
        };
    }
}

package keyfit;

import com.sun.tools.javac.api.JavacTool;
import java.io.StringWriter;
import java.net.URI;
import java.util.List;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;

/** Calls javac for web/app/jvm/javac.js. */
final class Compiler {
    private static final List<String> OPTIONS = List.of("-proc:none", "-nowarn", "-Xmaxerrs", "500");

    private Compiler() {}

    /** What javac says, or null if it has written the classes. */
    static String errorsIn(String text) {
        JavaFileObject source = new SimpleJavaFileObject(URI.create("Solution.java"), JavaFileObject.Kind.SOURCE) {
            @Override public CharSequence getCharContent(boolean ignoresEncodingErrors) {
                return text;
            }
        };
        StringWriter said = new StringWriter();
        boolean isCompiled = JavacTool.create().getTask(said, new FilesInMemory(), null, OPTIONS, null, List.of(source)).call();
        return isCompiled ? null : said.toString();
    }
}

// Keeps a compiler running, so that only its first build pays for loading and warming it up.
//
// Its argument is "javac", or the class of Kotlin's compiler. A request is one line, with tabs between
// a file for the compiler's messages and the compiler's arguments. The reply is "compiled" or "refused".

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.spi.ToolProvider;

public class KeyfitCompiler {
    public static void main(String[] args) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        for (String request; (request = requests.readLine()) != null; ) {
            String[] words = request.split("\t");
            boolean hasCompiled;
            try (PrintStream messages = new PrintStream(words[0], "UTF-8")) {
                hasCompiled = compile(args[0], messages, Arrays.copyOfRange(words, 1, words.length));
            }
            System.out.println(hasCompiled ? "compiled" : "refused");
            System.out.flush();
        }
    }

    private static boolean compile(String compiler, PrintStream messages, String[] arguments) throws Exception {
        if (compiler.equals("javac")) {
            return ToolProvider.findFirst(compiler).get().run(messages, messages, arguments) == 0;
        }
        Object kotlin = Class.forName(compiler).getConstructor().newInstance();
        Object exit = kotlin.getClass().getMethod("exec", PrintStream.class, String[].class).invoke(kotlin, messages, arguments);
        if (exit.toString().equals("INTERNAL_ERROR")) System.exit(1);
        return exit.toString().equals("OK");
    }
}

// keyfit's self-test. Run it once, and paste the line that starts with KEYFIT. Don't submit this copy.
// keyfit 자가 검사 코드입니다. 한 번 실행한 뒤 KEYFIT으로 시작하는 줄을 붙여 넣으세요. 제출용이 아닙니다.
fun keyfitMarksThisFile() {}

object KeyfitSelfTest {
    private const val CASES = "@CASES@"
    private val answers = StringBuffer()
    private val classes = java.util.HashMap<String, ByteArray>()
    private val usualLoader = KeyfitSelfTest::class.java.classLoader
    @Volatile private var crash = "0:"
    @Volatile private var shared = ""
    @Volatile private var caseStart = 0L
    @Volatile private var lockSide = 0
    @Volatile private var isOver = false
    private var hasState = false
    private var position = 0

    // Defines the solution's classes anew, which resets their static fields.
    private class Loader : ClassLoader(usualLoader) {
        override fun loadClass(name: String, resolve: Boolean): Class<*> {
            val known = findLoadedClass(name)
            if (known != null) return known
            val usual = usualLoader.loadClass(name)
            if (usual.classLoader != usualLoader || name.startsWith("kotlin.") || name.contains("KeyfitSelfTest")) return usual
            for (field in usual.declaredFields) {
                val isConstant = java.lang.reflect.Modifier.isFinal(field.modifiers) && field.type.isPrimitive
                if (java.lang.reflect.Modifier.isStatic(field.modifiers) && !isConstant) hasState = true
            }
            val bytes = classes[name] ?: usualLoader.getResourceAsStream(name.replace('.', '/') + ".class")?.use { it.readBytes() }
            if (bytes == null) {
                shared = "shared"
                return usual
            }
            classes[name] = bytes
            return defineClass(name, bytes, 0, bytes.size)
        }
    }

    private fun next(): Int = CASES[position++].let { (if (it == '~') '\\' else it) - '(' }

    fun start() {
        if (System.setProperty("keyfit.started", "yes") != null) return
        val out = System.out
        System.setOut(java.io.PrintStream(object : java.io.OutputStream() {
            override fun write(value: Int) {}
            override fun write(bytes: ByteArray, start: Int, length: Int) {}
        }))
        val thread = Thread(null, { answerAll() }, "keyfit", 64L shl 20)
        thread.isDaemon = true
        val start = System.nanoTime()
        caseStart = start
        thread.start()
        var hangs = false
        while (thread.isAlive && !hangs && System.nanoTime() - start < 5_500_000_000L) {
            thread.join(20)
            hangs = lockSide <= 7 && System.nanoTime() - caseStart > 3_000_000_000L
        }
        isOver = true
        val digits = answers.toString() + (if (hangs) "34" else "44")
        val letters = (0 until digits.length - 1 step 2).map { 'a' + 5 * (digits[it] - '0') + (digits[it + 1] - '0') }
        val line = "KEYFIT" + "1:@MARK@:" + letters.joinToString("") + ":" + crash + (if (hasState) shared else "")
        out.println("\n" + line + ":" + line.hashCode() + ":END")
        out.flush()
        if (hangs) Runtime.getRuntime().halt(0)
        if (!thread.isAlive) System.setOut(out)
    }

    private fun answerAll() {
        val testName = KeyfitSelfTest::class.java.name
        val ofThisFile = ((::keyfitMarksThisFile as kotlin.jvm.internal.CallableReference).owner as kotlin.jvm.internal.ClassBasedDeclarationContainer).jClass.name
        val name = if ("@CLASS@" == "") ofThisFile else testName.substring(0, testName.lastIndexOf('.') + 1) + "@CLASS@"
        var loader = Loader()
        while (position < CASES.length && !isOver) {
            val m = next()
            val n = next()
            var bits = 0
            val cells = IntArray(m * m + n * n) { cell ->
                if (cell % 6 == 0) bits = next()
                (bits shr (cell % 6)) and 1
            }
            val key = Array(m) { row -> IntArray(m) { cells[row * m + it] } }
            val lock = Array(n) { row -> IntArray(n) { cells[m * m + row * n + it] } }
            lockSide = n
            caseStart = System.nanoTime()
            try {
                if (hasState) loader = Loader()
                val type = loader.loadClass(name)
                val method = type.getDeclaredMethod("solution", key.javaClass, lock.javaClass)
                method.isAccessible = true
                val isStatic = java.lang.reflect.Modifier.isStatic(method.modifiers)
                val instance = if (isStatic) null else type.getDeclaredConstructor().apply { isAccessible = true }.newInstance()
                answers.append(if (method.invoke(instance, key, lock) as Boolean) 1 else 0)
            } catch (wrapped: java.lang.reflect.InvocationTargetException) {
                val error = wrapped.cause ?: wrapped
                if (error is IllegalAccessError) return
                val frame = error.stackTrace.firstOrNull { classes.containsKey(it.className) }
                if (crash.startsWith("0:") && frame != null) crash = "${maxOf(0, frame.lineNumber)}:${error.javaClass.name}"
                answers.append(2)
            } catch (ours: Throwable) {
                return
            }
        }
    }
}

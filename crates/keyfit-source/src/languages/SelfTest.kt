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
        // Only the test's thread is silenced, as it may outlive the test.
        System.setOut(java.io.PrintStream(object : java.io.OutputStream() {
            override fun write(value: Int) = write(byteArrayOf(value.toByte()), 0, 1)
            override fun write(bytes: ByteArray, start: Int, length: Int) { if (isOver && Thread.currentThread().name != "keyfit") out.write(bytes, start, length) }
        }))
        val thread = Thread(null, { answerAll() }, "keyfit", 64L shl 20)
        thread.isDaemon = true
        caseStart = System.nanoTime()
        thread.start()
        while (thread.isAlive && System.nanoTime() - caseStart < 3_000_000_000L) thread.join(20)
        val digits = answers.toString() + (if (System.nanoTime() - caseStart >= 3_000_000_000L) "34" else "44")
        isOver = true
        System.setProperty("keyfit.over", "yes")
        val letters = (0 until digits.length - 1 step 2).map { digits.substring(it, it + 2).toInt(6).toString(36) }
        val line = "KEYFIT" + "1:@MARK@:" + letters.joinToString("") + ":" + crash + (if (hasState) shared else "")
        out.println("\n" + line + ":" + line.hashCode() + ":END")
        out.flush()
    }

    private fun answerAll() {
        val testName = KeyfitSelfTest::class.java.name
        val ofThisFile = ((::keyfitMarksThisFile as kotlin.jvm.internal.CallableReference).owner as kotlin.jvm.internal.ClassBasedDeclarationContainer).jClass.name
        val name = if ("@CLASS@" == "") ofThisFile else testName.substring(0, testName.lastIndexOf('.') + 1) + "@CLASS@"
        var loader = Loader()
        val start = System.nanoTime()
        while (position < CASES.length && !isOver && System.nanoTime() - start < 4_500_000_000L) {
            val m = next()
            val n = next()
            var bits = 0
            val cells = IntArray(m * m + n * n) { cell ->
                if (cell % 6 == 0) bits = next()
                (bits shr (cell % 6)) and 1
            }
            val key = Array(m) { row -> IntArray(m) { cells[row * m + it] } }
            val lock = Array(n) { row -> IntArray(n) { cells[m * m + row * n + it] } }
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
                val thisCrash = "${maxOf(0, frame?.lineNumber ?: 0)}:${error.javaClass.name}"
                if (crash == "0:") crash = thisCrash
                answers.append(if (crash == thisCrash) 2 else 5)
            } catch (ours: Throwable) {
                return
            }
        }
    }
}

// Swift's harness, which speaks the protocol of protocol.rs. The solution is main.swift, so its top
// level has run by the time that its last line calls this. Each case runs in a fork, for fresh globals.

#if canImport(Glibc)
import Glibc
#elseif canImport(Darwin)
import Darwin
#else
#error("keyfit can run Swift only on Linux and macOS. Here, use --exec.")
#endif

private let answered: Int32 = 113
private let replies = dup(1)

private func reply(_ word: String, _ text: String = "") {
    let line = Array("\n@keyfit \(word) 0 \(text.prefix(1000))\n".utf8)
    _ = write(replies, line, line.count)
}

private func grid(_ side: Substring, _ digits: Substring) -> [[Int]] {
    let (width, cells) = (Int(side)!, digits.map { $0 == "1" ? 1 : 0 })
    return (0..<width).map { row in Array(cells[row * width..<(row + 1) * width]) }
}

private func answer(_ request: [Substring], by solve: ([[Int]], [[Int]]) -> Bool) {
    let opens = solve(grid(request[0], request[2]), grid(request[1], request[3]))
    reply(opens ? "true" : "false")
}

/// Swift hides `fork`, as it is unsafe beside threads. The harness has none.
private func forked() -> pid_t {
    typealias Fork = @convention(c) () -> pid_t
    return unsafeBitCast(dlsym(dlopen(nil, RTLD_NOW), "fork"), to: Fork.self)()
}

/// Reads what a child writes to standard error, and returns the message of a failed check in it.
private func fatalMessage(from errors: Int32) -> String? {
    let stream = fdopen(errors, "r")!
    defer { fclose(stream) }
    var (line, found) = ([CChar](repeating: 0, count: 2000), String?.none)
    while fgets(&line, Int32(line.count), stream) != nil {
        let fatal = line.withUnsafeBufferPointer { strstr($0.baseAddress!, "Fatal error").map { String(cString: $0) } }
        found = fatal?.filter { !$0.isNewline } ?? found
    }
    return found
}

private func answerFreshly(_ request: [Substring], by solve: ([[Int]], [[Int]]) -> Bool) {
    var ends: [Int32] = [0, 0]
    let child = pipe(&ends) == 0 ? forked() : -1
    if child < 0 { exit(EXIT_FAILURE) }
    if child == 0 {
        dup2(ends[1], 2)
        answer(request, by: solve)
        _exit(answered)
    }
    close(ends[1])
    let message = fatalMessage(from: ends[0])
    var status: Int32 = 0
    waitpid(child, &status, 0)
    // Swift has none of C's macros for a status. Its low bits are the signal, and the next the code.
    switch (status & 0x7F, status >> 8) {
    case (0, answered): break
    case (0, let code): reply("exit", String(code))
    case (SIGILL, _), (SIGTRAP, _): reply("thrown", message ?? "Fatal error, most likely an arithmetic overflow")
    case (let signal, _): reply("signal", String(signal))
    }
}

func keyfitServe(_ solve: ([[Int]], [[Int]]) -> Bool) {
    // The solution gets an empty input and an output that goes nowhere.
    let (requests, nowhere) = (fdopen(dup(0), "r")!, open("/dev/null", O_RDWR))
    fflush(nil)
    reply("ready")
    dup2(nowhere, 0)
    if getenv("KEYFIT_KEEP_OUTPUT") == nil { dup2(nowhere, 1) }
    var line = [CChar](repeating: 0, count: 4096)
    while fgets(&line, Int32(line.count), requests) != nil {
        let request = String(cString: line).split(separator: " ")
        if getenv("KEYFIT_LOCATE") == nil {
            answerFreshly(request, by: solve)
        } else {
            // The runtime prints the stack at any crash, so a hang is made one.
            signal(SIGALRM) { _ in abort() }
            alarm(1)
            answer(request, by: solve)
        }
    }
}

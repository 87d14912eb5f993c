"""Checks what a keyfit command says of solutions in Swift. Usage: try_swift.py KEYFIT"""

import sys
import tempfile
from pathlib import Path
from typing import Any

from try_samples import SAMPLES, Trial, expect

RIGHT = (SAMPLES / "right.swift").read_text("utf-8")
START = "    var key = key\n"


def main(keyfit: str, folder: Path) -> None:
    trial = Trial([str(Path(keyfit).resolve())], folder)

    def check(*slips: tuple[str, str], limit: str = "60") -> Any:
        source = RIGHT
        for old, new in slips:
            assert old in source, old
            source = source.replace(old, new)
        return trial.check("swift", source.encode(), "--count", "300", "--limit", limit)

    expect(check(), verdict="pass")
    with_a_global = (
        START,
        START + "    calls += 1\n    print(key)\n    if calls > 1 { return false }\n",
    )
    with_labels = (
        "func solution(_ key: [[Int]], _ lock",
        "var calls = 0\nprint(1)\nfunc solution(key: [[Int]], lock",
    )
    expect(check(with_a_global, with_labels), verdict="pass", unrepeated=0)

    report = check(("0..<4", "0..<3"))
    expect(report, verdict="fail", steps=[], fix=None)
    expect(report["findings"][0], cause="missing-rotation")
    expect(check(("!= 1", "== 0"))["findings"][0], cause="collision-ignored")

    crash = check(("m - 1 - i", "m - i"))["findings"][0]
    expect(crash, kind="crash", line=7, message="line 7: Fatal error: Index out of range")
    overflow = check((START, START + "    if Int.max + key.count < 0 { return true }\n"))[
        "findings"
    ][0]
    expect(overflow, message="line 25: Fatal error, most likely an arithmetic overflow")
    endless = check((START, START + "    while key.count > 0 { key = rotate(key) }\n"), limit="1")
    expect(endless["findings"][0], kind="timeout")
    assert endless["findings"][0]["line"] in (3, 4, 5, 6, 7, 8, 9, 25), endless

    assert "#1.swift:4:" in check(("key.count\n", "key.size\n"))["error"]
    assert "`{` on line 6" in check(("[i][j] }\n    }\n", "[i][j] }\n"))["error"]
    assert (
        "no `solution`"
        in check(("func solution(_ key: [[Int]], ", "let key = [[0]]\nfunc solution("))["error"]
    )
    print("ok: swift")


with tempfile.TemporaryDirectory() as temporary:
    main(sys.argv[1], Path(temporary))

"""Compiles each source by itself, so that a missing include shows. Takes compile_commands.json and the sources.

Most of that time would go on the same few headers, so those are precompiled. A source starts from those that it
includes anyway. If it has a header of its own, only what that includes counts, or the header could borrow unseen.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

COMMON_HEADERS = (
    "app/game/game.h",
    "QWidget",
    "app/text/speech.h",
    "rules/book/book.h",
    "rules/core/message.h",
)
# Each of these includes QWidget.
WIDGETS = {
    *("QAbstractButton", "QAbstractScrollArea", "QComboBox", "QDialog", "QFrame", "QLabel", "QLineEdit", "QListView"),
    *("QListWidget", "QMainWindow", "QMenuBar", "QPlainTextEdit", "QPushButton", "QScrollArea", "QStackedWidget"),
    *("QTableView", "QTableWidget", "QTextBrowser", "QTreeView", "QTreeWidget"),
}
INCLUDE = re.compile(r'^#include ["<](.+)[">]$', re.MULTILINE)
ROOT = Path(__file__).resolve().parent.parent
USES_THAT_REPAY_PRECOMPILING = 3


@dataclass(frozen=True)
class Start:
    compiler: tuple[str, ...]
    headers: tuple[str, ...]


@cache
def included_by(path: Path) -> frozenset[str]:
    """The headers that a file names, and those that the project's own among them bring."""
    named = frozenset(INCLUDE.findall(path.read_text(encoding="utf-8")))
    return named.union(*(included_by(ROOT / name) for name in named if (ROOT / name).is_file()))


def start_of(source: Path, command: str) -> Start:
    words = shlex.split(command)
    own_header = source.with_suffix(".h")
    brought = included_by(own_header if own_header.exists() else source)
    if not brought.isdisjoint(WIDGETS):
        brought |= {"QWidget"}
    return Start(tuple(words[: words.index("-o")]), tuple(header for header in COMMON_HEADERS if header in brought))


def precompile(start: Start, path: Path) -> list[str]:
    path.write_text("".join(f"#include <{header}>\n" for header in start.headers), encoding="utf-8")
    flags = ["-x", "c++-header", "-fpch-instantiate-templates"]
    subprocess.run([*start.compiler, *flags, str(path), "-o", f"{path}.pch"], check=True)
    return ["-include-pch", f"{path}.pch"]


def main() -> int:
    database = Path(sys.argv[1])
    known = {each["file"]: each["command"] for each in json.loads(database.read_text(encoding="utf-8"))}
    commands = {Path(source): known[source] for source in sys.argv[2:]}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        starts = list(map(start_of, commands.keys(), commands.values()))
        uses = Counter(start for start in starts if start.headers)
        shared = [start for start in uses if uses[start] >= USES_THAT_REPAY_PRECOMPILING]
        paths = [database.with_name(f"start-{number}.h") for number in range(len(shared))]
        precompiled = dict(zip(shared, pool.map(precompile, shared, paths)))

        def compiles(source: Path, start: Start) -> bool:
            command = [*start.compiler, *precompiled.get(start, []), "-fsyntax-only", str(source)]
            return subprocess.run(command, check=False).returncode == 0

        failed = list(pool.map(compiles, commands.keys(), starts)).count(False)
    print(f"{len(commands) - failed} of {len(commands)} sources compile alone.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())

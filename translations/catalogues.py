#!/usr/bin/env python3
"""Keeps the program's own catalogues, translations/brevet_<code>.ts, in step with the sources.

update: adds new strings and drops stale ones.   check: fails on any untranslated, stale or mismatched string.
"""
import argparse
import re
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ElementTree
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCE_FOLDERS = ("rules", "app", "forms")
# Qt's lupdate knows tr() and .ui files. The engine has no Qt, so its phrase("…") calls are gathered for it.
PHRASE = re.compile(r'\bphrase\(\s*((?:"(?:[^"\\]|\\.)*"\s*)+)\)')
PLACEHOLDER = re.compile(r"\{([^{}|]*)(?:\|[^{}|]*\|[^{}|]*)?\}|(%\d)")

Catalogue = dict[tuple[str, str], str]


def extract(lupdate: str, catalogue: Path) -> None:
    sources = sorted(path for folder in SOURCE_FOLDERS for path in (ROOT / folder).rglob("*")
                     if path.suffix in (".cpp", ".h", ".ui"))
    phrases = sorted({text for path in sources for text in PHRASE.findall(path.read_text("utf-8"))})
    with tempfile.TemporaryDirectory() as folder:
        gathered = Path(folder) / "phrases.cpp"
        gathered.write_text("".join(f'QT_TRANSLATE_NOOP("Phrase", {text});\n' for text in phrases), "utf-8")
        subprocess.run([lupdate, "-silent", "-no-obsolete", "-locations", "none", "-disable-heuristic", "similartext",
                        "-I", str(ROOT), str(gathered), *map(str, sources), "-ts", str(catalogue)], check=True)


def read(path: Path) -> Catalogue:
    """Each (context, source) with its translation, which is empty where it is unfinished."""
    entries: Catalogue = {}
    for context in ElementTree.parse(path).iter("context"):
        for message in context.iter("message"):
            unfinished = message.find("translation[@type]") is not None
            key = (context.findtext("name", ""), message.findtext("source", ""))
            entries[key] = "" if unfinished else message.findtext("translation", "")
    return entries


def placeholders(text: str) -> set[str]:
    return {name.strip() or number for name, number in PLACEHOLDER.findall(text.replace("{{", "").replace("}}", ""))}


def faults(wanted: Catalogue, found: Catalogue) -> list[str]:
    stale = [f"stale: {key}" for key in found if key not in wanted]
    missing = [f"untranslated: {key}" for key in wanted if not found.get(key)]
    mismatched = [f"other placeholders: {key}" for key, text in found.items()
                  if text and placeholders(text) != placeholders(key[1])]
    return stale + missing + mismatched


def check(lupdate: str, catalogues: list[Path]) -> int:
    with tempfile.TemporaryDirectory() as folder:
        fresh = Path(folder) / "brevet_en.ts"
        extract(lupdate, fresh)
        wanted = read(fresh)
    found = [f"{path.name}: {fault}" for path in catalogues for fault in faults(wanted, read(path))]
    print("\n".join(found) or f"{len(wanted)} strings are translated in {len(catalogues)} catalogues.")
    return 1 if found else 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("task", choices=("update", "check"))
    parser.add_argument("codes", nargs="*", help="languages, such as de; by default all that have a catalogue")
    parser.add_argument("--lupdate", default="/usr/lib/qt6/bin/lupdate")
    arguments = parser.parse_args()
    folder = ROOT / "translations"
    catalogues = [folder / f"brevet_{code}.ts" for code in arguments.codes] or sorted(folder.glob("brevet_*.ts"))
    if arguments.task == "check":
        return check(arguments.lupdate, catalogues)
    for catalogue in catalogues:
        extract(arguments.lupdate, catalogue)
    return 0


if __name__ == "__main__":
    sys.exit(main())

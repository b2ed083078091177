"""Joins one library's source files into batches, so that their headers are compiled once a batch.

Usage: batches.py FOLDER FILE...
Writes the batches into FOLDER, and prints what to compile instead of the files, as a CMake list.

A file joins a batch only if it cannot see the difference: it mentions no name that an earlier
file keeps for itself, and has each using-directive that they have.
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

# These keep the compiler under 3 GB, and let an edit recompile little.
MOST_FILES = 32
MOST_CHARACTERS = 550_000

COMMENTS_AND_LITERALS = re.compile(
    r"""//.*|/\*[\s\S]*?\*/|\bR"(\w*)\([\s\S]*?\)\1"|"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\.|[^'\\\n])'"""
)
MACRO = re.compile(r"^ *# *define +(\w+)", re.MULTILINE)
# A file that defines one of these may only be standing in for a header.
TESTED_MACRO = re.compile(r"(?:# *ifndef +|! *defined *\(?)(\w+)")
DIRECTIVE = re.compile(r"^using namespace (?:::)?(?:llvm::|clang::|lld::)?([\w:]+);", re.MULTILINE)
UNQUALIFIED_NAME = re.compile(r"(?<![\w.])(?<!\w::)(?<!->)[A-Za-z_]\w*")
PREPROCESSOR_LINE = re.compile(r"^ *#(?:.*\\\n)*.*", re.MULTILINE)
NAMESPACE_HEAD = re.compile(r"(?:\bnamespace[\w:\s]*|\bextern\s*)$")
TEMPLATE_ARGUMENTS = re.compile(r"<[^<>]*>")
NOTHING_NEW = re.compile(
    r"\s*(?:using\s+namespace|extern\b|template\s*(?:class|struct|<>)|enum\s*:|(?:class|struct)\s+\w+;)|[^(]*\boperator\b"
)
DEFINITION = re.compile(
    r""" \w*(?:STATISTIC|DEBUG_COUNTER) \(\s* (\w+)
       | .*? \b(?:class|struct|union|enum) \s+ (\w+) \s* (?:final\b|:[^:]|$)
       | [^(=\[]*? [\s*&] (\w+) \s* (?:[(=\[]|$) """,
    re.VERBOSE | re.DOTALL,
)


@dataclass
class Source:
    path: Path
    characters: int
    macros: set[str]
    own_names: set[str]
    mentions: set[str]
    directives: set[str]
    reads_clangs_settings: bool


def outer_definitions(code: str) -> Iterator[str]:
    """Those outside any function or type, each cut off before its body."""
    depth = 0
    for text, end in re.findall(r"([^;{}]*)([;{}])", PREPROCESSOR_LINE.sub("", code)):
        if end == "}":
            depth = max(depth - 1, 0)
        elif depth > 0:
            depth += end == "{"
        elif not (end == "{" and NAMESPACE_HEAD.search(text)):
            depth += end == "{"
            if not NOTHING_NEW.match(text + end):
                yield text


def defined_name(statement: str) -> str:
    """Empty for a qualified name, which a header has declared."""
    while (shorter := TEMPLATE_ARGUMENTS.sub(" ", statement)) != statement:
        statement = shorter
    found = DEFINITION.match(statement.strip())
    return "".join(found.groups("")) if found else ""


def read(path: Path) -> Source:
    text = path.read_text("latin-1")
    code = COMMENTS_AND_LITERALS.sub("", text)
    return Source(
        path,
        len(code),
        set(MACRO.findall(code)) - set(TESTED_MACRO.findall(code)),
        set(map(defined_name, outer_definitions(code))),
        set(UNQUALIFIED_NAME.findall(code)),
        set(DIRECTIVE.findall(code)),
        "clang/Config/config.h" in text,
    )


def can_join(source: Source, batch: list[Source]) -> bool:
    return (
        len(batch) < MOST_FILES
        and sum(member.characters for member in [*batch, source]) <= MOST_CHARACTERS
        and all(member.own_names.isdisjoint(source.mentions) for member in batch)
        and all(member.directives <= source.directives for member in batch)
    )


def sort_into_batches(sources: list[Source]) -> list[list[Source]]:
    batches: list[list[Source]] = []
    for source in sorted(sources, key=lambda source: (len(source.directives), source.path)):
        batch = next((batch for batch in batches if can_join(source, batch)), [])
        if not batch:
            batches.append(batch)
        batch.append(source)
    return batches


def write(path: Path, batch: list[Source]) -> Path:
    lines = []
    for place, source in enumerate(batch):
        # That header refuses to be read twice.
        if source.reads_clangs_settings and any(earlier.reads_clangs_settings for earlier in batch[:place]):
            lines.append("#undef CLANG_CONFIG_H\n")
        lines += [f'#include "{source.path}"\n', *(f"#undef {macro}\n" for macro in sorted(source.macros))]
    text = "".join(lines)
    # A resumed build must find the file as old as it left it.
    if not path.exists() or path.read_text() != text:
        path.write_text(text)
    return path


def main() -> None:
    folder, *paths = map(Path, sys.argv[1:])
    alone = [line for line in Path(__file__).with_name("alone.txt").read_text().splitlines() if line[:1].isalpha()]
    compiled = []
    for number, batch in enumerate(sort_into_batches([read(path) for path in paths])):
        joined = [source for source in batch if not any(map(source.path.match, alone))]
        compiled += [source.path for source in batch if source not in joined]
        if joined:
            compiled.append(write(folder / f"batch-{number}.cpp", joined))
    print(*compiled, sep=";", end="")


main()

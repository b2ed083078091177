"""Settings for ci/llvm-tests. The tools come from PATH."""

import os
from typing import Any

import lit.formats

# lit puts this into the file's scope.
settings: Any = globals()["config"]

settings.name = "llvm"
settings.test_format = lit.formats.ShTest()
settings.suffixes = [".c", ".ll", ".mir", ".s", ".test", ".txt"]
settings.excludes = ["Inputs"]
settings.targets = {"M68k", "Mips"}
settings.available_features = {"mips", "mips-registered-target"}
settings.environment["PATH"] = os.environ["PATH"]
settings.substitutions += [("%clang_cc1", "clang -cc1"), ("%clang", "clang --no-default-config")]

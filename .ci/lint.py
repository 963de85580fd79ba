#!/usr/bin/env python3
"""Checks the format, the layers, the translations and clang-tidy's rules. Run it as `./dev lint [TARGET...]`."""
import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "lint"
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "nearside-lint"
# From version 22 it passes over system headers, which makes it more than twice as quick.
TIDY = ["clang-tidy-22", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", "--extra-arg=-w"]


def sources() -> list[Path]:
    return sorted(path for top in ("app", "core", "ui", "tests") for path in (ROOT / top).rglob("*")
                  if path.suffix in (".cpp", ".h"))


def are_none(faults: list[str]) -> bool:
    for fault in faults:
        print(fault)
    return not faults


def is_formatted() -> bool:
    return subprocess.run(["clang-format-19", "--dry-run", "--Werror", *sources()], check=False).returncode == 0


def layers_point_up() -> bool:
    """A layer may include only itself and those that the CMakeLists.txt files declare before it."""
    layers = [f"{top}/{name}" for top in ("core", "ui")
              for name in re.findall(r"^nearside_layer\(([\w/]+)", (ROOT / top / "CMakeLists.txt").read_text(), re.M)]
    faults = [f"{path}: {layer} may not include from {used}"
              for rank, layer in enumerate(layers)
              for path in sorted([*(ROOT / layer).glob("*.*"), *(ROOT / layer).glob("kinds/*")])
              for used in re.findall(r'#include "(.+?)(?:/kinds)?/[^/]+"', path.read_text())
              if used not in layers[:rank + 1]]
    return are_none(faults)


def is_translated() -> bool:
    """A warning from lupdate is a fault too: it means that a text will be looked for in another context."""
    with TemporaryDirectory() as folder:
        copies = [Path(shutil.copy(path, folder)) for path in (ROOT / "resources/translations").glob("nearside_*.ts")]
        gathering = subprocess.run([ROOT / "dev", "translate", *copies], capture_output=True, text=True, check=True)
        faults = gathering.stderr.splitlines() + [
            f"{copy.name}: {message.findtext('source')!r} is not translated; see ./dev translate"
            for copy in copies for message in ElementTree.parse(copy).iterfind(".//translation[@type='unfinished']/..")]
    return are_none(faults)


def fingerprint(unit: dict[str, str]) -> str:
    """A hash of all that clang-tidy's verdict on a translation unit depends on."""
    command = shlex.split(unit["command"])
    del command[command.index("-o"):command.index("-o") + 2]
    listed = subprocess.run([*command, "-MM"], cwd=unit["directory"], capture_output=True, text=True, check=True)
    files = [Path(unit["directory"], name) for name in shlex.split(listed.stdout.replace("\\\n", " "))[1:]]
    parts = [unit["command"], *TIDY, *(path.read_text() for path in [ROOT / ".clang-tidy", *files])]
    return hashlib.sha256("\0".join(parts).replace(str(ROOT), "").encode()).hexdigest()


def is_tidy(unit: dict[str, str]) -> bool:
    stamp = PASSED / fingerprint(unit)
    if stamp.exists():
        return True
    result = subprocess.run([*TIDY, "-p", BUILD, unit["file"]], capture_output=True, text=True, check=False)
    if result.returncode == 0:
        stamp.touch()
    else:
        print(result.stdout + result.stderr, flush=True)
    return result.returncode == 0


def main(targets: list[str]) -> int:
    PASSED.mkdir(parents=True, exist_ok=True)
    units = [unit for unit in json.loads((BUILD / "compile_commands.json").read_text())
             if not re.search(r"mocs_compilation|precompiled_|qrc_|_init\.cpp", unit["file"])
             and (not targets or any(f"/{target}.dir/" in unit["command"] for target in targets))]
    verdicts = [is_formatted(), layers_point_up()] + ([] if targets else [is_translated()])
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        verdicts += pool.map(is_tidy, units)
    print(f"lint: {verdicts.count(False)} of {len(verdicts)} checks failed")
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

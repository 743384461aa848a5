"""Runs clang-tidy on the named C files, or on all of them, each with the flags that it is built with."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

BUILDS = ("build-fuzz", "build-bench", "build-test")
AVR_FLAGS = [
    "--target=avr",
    "-mmcu=atmega328p",
    "-DF_CPU=16000000UL",
    "-Os",
    "-isystem/usr/lib/avr/include",
    "-w",
]
UNBUILT_FLAGS = ["-Iapp", "-Itests", "-Ifirmware", '-DGETTEXT_PACKAGE="towerkit"']


def built_in() -> dict[str, str]:
    """The build folder that knows how to compile each file."""
    return {
        os.path.relpath(Path(build, command["file"]).resolve()): build
        for build in BUILDS
        for command in json.loads(Path(build, "compile_commands.json").read_text())
    }


def arguments(file: str, builds: dict[str, str]) -> list[str]:
    if file.startswith("firmware/node/") and file not in builds:
        return [file, "--", "-Ifirmware/node", *AVR_FLAGS]
    if file in builds:
        return ["-p", builds[file], file]
    libraries = subprocess.check_output(["pkg-config", "--cflags", "gio-2.0", "pangocairo"], text=True)
    return [file, "--", *UNBUILT_FLAGS, *libraries.split()]


def tidy(args: list[str]) -> bool:
    done = subprocess.run(["clang-tidy", "--quiet", *args], capture_output=True, text=True)
    if done.returncode:
        print(done.stdout or done.stderr, flush=True)
    return done.returncode == 0


def main(files: list[str]) -> int:
    builds = built_in()
    files = files or subprocess.check_output(["git", "ls-files", "*.c"], text=True).split()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(tidy, [arguments(file, builds) for file in files]))) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

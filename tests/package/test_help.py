"""Every command has --help and --version, and its man page and completion agree with them."""

import re
from pathlib import Path

from shell import run


def commands(prefix: Path) -> list[str]:
    listing = run(prefix / "bin/forcemux", "--help").partition("Commands:")[2]
    return re.findall(r"^  (\w+)", listing, re.M)


def complete(prefix: Path, *words: str) -> set[str]:
    script = """
        source /usr/share/bash-completion/bash_completion
        source "$0"
        COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMP_LINE=$* COMP_POINT=${#COMP_LINE}
        _forcemux "$1" "${@: -1}" "${@: -2:1}"
        echo "${COMPREPLY[@]}"
    """
    file = prefix / "share/bash-completion/completions" / words[0]
    return set(run("bash", "-c", script, file, *words, PATH=f"{prefix}/bin:/usr/bin").split())


def test_every_option_is_in_the_man_page_and_is_completed(prefix: Path) -> None:
    version = run(prefix / "bin/forcemux", "--version").split()[1]
    assert re.fullmatch(r"\d+\.\d+\.\d+", version)
    assert {"md", "run"} < set(commands(prefix))
    for program, *command in [["forcemuxd"], *(["forcemux", name] for name in commands(prefix))]:
        assert run(prefix / "bin" / program, *command, "--version") == f"{program} {version}\n"
        text = run(prefix / "bin" / program, *command, "--help")
        assert text.startswith(f"Usage: {program} ")
        options = set(re.findall(r"^  (--[a-z-]+)", text, re.M)) | {"--help", "--version"}
        assert complete(prefix, program, *command, "--") == options

        [page] = prefix.glob(f"share/man/man?/{'-'.join([program, *command])}.?")
        shown = re.findall(r"--[a-z-]+", page.read_text().replace("\\-", "-"))
        assert set(shown) >= options - {"--help", "--version"}


def test_commands_are_completed_and_values_are_not(prefix: Path) -> None:
    assert complete(prefix, "forcemux", "") == set(commands(prefix))
    assert complete(prefix, "forcemux", "ben") == {"bench"}
    assert complete(prefix, "forcemux", "md", "--steps", "-") == set()
    assert complete(prefix, "forcemux", "run", "--", "forcemux", "md", "--ste") == {"--steps"}

"""Writes FACT(expression) for the size of each struct in a header, and for each of its fields."""

import re
import sys
from pathlib import Path


def main(header: str, output: str) -> None:
    text = re.sub(r"/\*.*?\*/|\[[^]]*\]", "", Path(header).read_text(), flags=re.DOTALL)
    facts = []
    for name, body in re.findall(r"struct (\w+) \{(.*?)\};", text, flags=re.DOTALL):
        facts.append(f"sizeof(struct {name})")
        for field in re.findall(r"(\w+)\s*[,;]", body):
            facts.append(f"__builtin_offsetof(struct {name}, {field})")
            facts.append(f"sizeof(((struct {name} *)0)->{field})")
    Path(output).write_text("".join(f"FACT({fact})\n" for fact in facts))


if __name__ == "__main__":
    main(*sys.argv[1:])

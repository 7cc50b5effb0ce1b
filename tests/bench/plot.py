#!/usr/bin/env python3
"""Draws the throughput table of docs/performance.md as docs/throughput.svg. Needs Matplotlib."""

from pathlib import Path

import matplotlib.pyplot as plt

DOCS = Path(__file__).resolve().parents[2] / "docs"


def read_table() -> tuple[list[str], dict[str, list[float]]]:
    section = (DOCS / "performance.md").read_text().split("## Throughput")[1].split("\n## ")[0]
    lines = [line for line in section.splitlines() if line.startswith("|")]
    head, _, *rows = ([cell.strip(" *") for cell in line.split("|")[1:-1]] for line in lines)
    return head[1:], {row[0]: [float(cell.replace(",", "")) for cell in row[1:]] for row in rows}


def main() -> None:
    systems, rates = read_table()
    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "forcemux", "font.size": 9})
    figure, panels = plt.subplots(1, len(systems), sharey=True, figsize=(10, 2.3), layout="tight")
    labels = [name.replace("`", "") for name in rates]
    colours = ["#1f6feb" if "forcemux" in name else "#9a9a9a" for name in rates]
    for column, panel in enumerate(panels):
        bars = panel.barh(labels, [row[column] for row in rates.values()], color=colours)
        panel.bar_label(bars, fmt="{:,.0f}", padding=3)
        panel.set(title=systems[column], xticks=[], xlabel="evaluations or steps a second")
        panel.margins(x=0.3)
        panel.spines[["top", "right", "bottom"]].set_visible(False)
    panels[0].invert_yaxis()
    figure.savefig(DOCS / "throughput.svg", metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Prints the fitted weights of spell/grammar/confusion_weights.h, from confusion-labels.tsv."""

import argparse
import csv
import math
from dataclasses import dataclass
from pathlib import Path

LABELS = Path(__file__).with_name("confusion-labels.tsv")

# The column of the labels that each constant weighs.
COLUMNS = {
    "kPrior": "prior",
    "kTypedFrequency": "typed_frequency",
    "kTwoLetters": "two_letters",
    "kPairGain": "pair_gain",
    "kParticipleAfterAuxiliary": "participle_after_auxiliary",
    "kModelGain": "model_gain",
    "kModelFit": "model_fit",
}
IS_MISTAKE = {"mistake": True, "fine": False}

# Ridge penalties keep the weights of rare features small, and leave the bias all but free.
PENALTY = 1.0
BIAS_PENALTY = 0.001
# Newton's method settles to the printed digits in about half as many.
STEPS = 12


@dataclass(frozen=True)
class Example:
    features: list[float]  # A 1 for the bias, then COLUMNS.
    is_mistake: bool


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    for name, weight in zip(["kBias", *COLUMNS], fit(read_examples()), strict=True):
        print(f"constexpr float {name} = {weight:.2f}F;")


def read_examples() -> list[Example]:
    with LABELS.open(encoding="utf-8-sig", newline="") as file:
        return [
            Example(
                [1, *(float(row[name]) for name in COLUMNS.values())], IS_MISTAKE[row["verdict"]]
            )
            for row in csv.DictReader(file, delimiter="\t")
        ]


def fit(examples: list[Example]) -> list[float]:
    """Logistic regression by Newton's method."""
    penalties = [BIAS_PENALTY] + [PENALTY] * len(COLUMNS)
    indices = range(len(penalties))
    weights = [0.0 for _ in indices]
    for _ in range(STEPS):
        gradient = [-penalties[i] * weights[i] for i in indices]
        curvature = [[penalties[i] if i == j else 0.0 for j in indices] for i in indices]
        for example in examples:
            features = example.features
            chance = 1 / (1 + math.exp(-sum(weights[i] * features[i] for i in indices)))
            for i in indices:
                gradient[i] += (example.is_mistake - chance) * features[i]
                for j in indices:
                    curvature[i][j] += chance * (1 - chance) * features[i] * features[j]
        step = solve(curvature, gradient)
        weights = [weights[i] + step[i] for i in indices]
    return weights


def solve(matrix: list[list[float]], right_side: list[float]) -> list[float]:
    """Gauss-Jordan elimination. The matrix is positive definite, so no rows need swapping."""
    rows = [[*row, value] for row, value in zip(matrix, right_side, strict=True)]
    for i in range(len(rows)):
        pivot = [value / rows[i][i] for value in rows[i]]
        rows = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    return [row[-1] for row in rows]


if __name__ == "__main__":
    main()

"""Fits the tag ranker's shipped weights: `python scripts/train_tag_ranker.py DATA`.

DATA/tags holds one file of bookmarks for each person, oldest first. The newest fifth of each is what the
evaluation tests on, and is never read here.
"""

import sys
from pathlib import Path

from companion.methods import tags
from companion.methods.tags.ranker import PARAMETERS, Ranker
from evaluation.common import sets_in
from evaluation.tags import general_lessons, older_library


def train(data: Path) -> None:
    lessons = []
    for records in sets_in(data / "tags").values():
        with older_library(records) as library:
            lessons += general_lessons(library)
    Path(tags.__file__).with_name(PARAMETERS).write_text(Ranker.trained(lessons).to_json() + "\n")


if __name__ == "__main__":
    train(Path(sys.argv[1]))

"""Pages on three subjects, for splitting and filing."""

from tests.support.pages import add

TITLES = {
    "bread": [
        "Sourdough bread for beginners",
        "Baking rye bread in a tin",
        "Why bread dough needs kneading",
        "A crusty bread loaf from a Dutch oven",
        "Flour and yeast for better bread",
        "Proofing bread dough overnight",
        "Wholemeal bread with a sourdough starter",
    ],
    "telescopes": [
        "Choosing a telescope for the planets",
        "Saturn and its rings through a small telescope",
        "Collimating the mirror of a telescope",
        "Telescope eyepieces for galaxies",
        "Photographing a nebula with a telescope",
        "A telescope mount that tracks the stars",
    ],
    "bicycles": [
        "Mending a bicycle tyre",
        "Adjusting bicycle brakes and gears",
        "Oiling a bicycle chain",
        "The right saddle height on a bicycle",
        "Truing a bicycle wheel",
    ],
}
ALL_TITLES = [title for titles in TITLES.values() for title in titles]


def add_titles(library, titles, **fields):
    return [add(library, "-".join(title.lower().split()), title=title, **fields) for title in titles]


def add_filed(library):
    """Each subject in a folder of its own."""
    for subject, titles in TITLES.items():
        add_titles(library, titles, folders=[("Hobbies", subject)])

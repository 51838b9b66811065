import pytest

from companion.methods.text.languages import language_of


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("The owl is a bird that hunts at night.", "en"),
        ("Secure email on Mac OS X", "en"),
        ("De novo assembly of the Pokémon genome", "en"),
        ("Kubernetes", "en"),
        ("", "en"),
        ("Die Eule ist ein Vogel, der nachts auf die Jagd geht.", "de"),
        ("La chouette est un oiseau qui chasse dans la nuit.", "fr"),
        ("El búho es un ave que caza por la noche con sus garras.", "es"),
        ("A coruja é uma ave que não caça durante o dia.", "pt"),
        ("Сова — это птица, и она охотится только ночью.", "ru"),
        ("フクロウは夜に狩りをする鳥です。", "ja"),
        ("猫头鹰是一种在夜间捕食的鸟。", "zh"),
        ("올빼미는 밤에 사냥하는 새이다.", "ko"),
        ("ბუ ღამის ფრინველია", "und"),
    ],
)
def test_the_language_is_told(text, language):
    assert language_of(text) == language

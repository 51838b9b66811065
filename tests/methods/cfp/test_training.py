from datetime import date, timedelta

from companion.methods.cfp import training
from companion.methods.cfp.extractor import extract
from companion.methods.cfp.model import Model, shipped
from tests.support.calls import PLAIN


def odd_call(number):
    """A call whose words for its deadlines are in no word list."""
    first = date(2027, 1, 1) + timedelta(number)
    lines = [
        f"Acorn day: {first}",
        f"Oak day: {first + timedelta(40)}",
        f"Fern day: {first + timedelta(number % 3 * 30)}",
    ]
    fields = {"paper_deadline": str(first), "notification": str(first + timedelta(40)), "camera_ready": None}
    return "\n".join(["Call for papers of a workshop", *lines[number % 3 :], *lines[: number % 3]]), fields


def test_a_model_is_trained_from_nothing_and_survives_as_plain_data():
    examples = [training.example(*odd_call(number)) for number in range(40)]
    written = training.train(examples).to_json()
    assert written == training.train(examples).to_json()
    text, fields = odd_call(100)
    for method in "s-hmm", "fixed-hmm":
        call = extract(text, Model.from_json(written), method=method)
        assert {field: getattr(call, field) for field in fields} == fields


def test_the_shipped_s_hmm_has_merged_states_and_the_baseline_has_not():
    assert len(shipped().hmms["s-hmm"].initial) < len(shipped().hmms["fixed-hmm"].initial) == 2 * 8 + 1


def test_adapting_learns_a_new_wording_and_keeps_what_was_known():
    learnt = training.adapt(shipped(), [training.example(*odd_call(number)) for number in range(6)])
    unseen = [odd_call(number) for number in (100, 101)]
    assert not all(training.fields_right(shipped(), unseen))
    assert all(training.fields_right(learnt, unseen))
    assert extract(PLAIN, learnt).words == extract(PLAIN, shipped()).words
    assert extract(PLAIN, learnt).paper_deadline == "2027-03-01"

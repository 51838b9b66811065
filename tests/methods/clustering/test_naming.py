from companion.methods.clustering.naming import Described, name_groups


def names(*groups, **options):
    return name_groups([[Described(title, "") for title in titles] for titles in groups], **options)


def test_what_the_siblings_share_is_no_name():
    found = names(
        ["Python for testing", "Testing in Python", "Python: testing"],
        ["Python for plotting", "Plotting in Python", "Python: plotting"],
    )
    assert found == ["Testing", "Plotting"]


def test_a_word_comes_in_its_usual_phrase_and_spelling():
    found = names(["An RSS reader", "The RSS reader of old", "My reader"], ["On iOS", "For iOS", "Why ios"])
    assert found == ["RSS reader", "iOS"]


def test_a_group_of_two_subjects_is_named_after_both():
    assert names(["On owls"] * 4 + ["Of hawks"] * 3, ["Rye"])[0] == "Owls & Hawks"


def test_vague_words_and_the_parents_name_are_passed_over():
    titles = ["New, simple: birds and nests", "Birds: new nests", "Simple and new birds"]
    assert names(titles, ["Rye"], taken=["Bird"])[0] == "Nests"


def test_korean_particles_come_off():
    assert names(["축구를 보다", "축구는 왜", "축구의 힘"], ["김치를", "김치는"]) == ["축구", "김치"]


def test_tags_can_name_a_group():
    pages = [Described(title, "", ["home lab"]) for title in ("Racks", "Cables", "Switches")]
    assert name_groups([pages, [Described("Rye", "")]])[0] == "Home lab"


def test_a_tag_takes_its_capitals_from_the_pages():
    pages = [Described(title, "", ["ai"]) for title in ("Agents", "Prompts", "Is AI here")]
    assert name_groups([pages, [Described("Rye", "")]])[0] == "AI"


def test_names_differ_even_where_the_groups_do_not():
    assert names(["Owl"], ["Owl"], [""]) == ["Owl", "Other", "Other 2"]


def test_the_model_prefers_the_word_that_means_what_the_pages_do(models):
    titles = ["Acme: guitars and chords", "Acme: guitars for the blues", "Acme: guitars, tuned by ear"]
    embed = models.embedder()
    centroids = embed(["playing music on a stringed instrument", "bread"])
    assert names(titles, ["Rye"])[0] == "Acme"
    assert names(titles, ["Rye"], centroids=centroids, embed=embed)[0] == "Guitars"

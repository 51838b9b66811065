from datetime import datetime, timedelta


def test_the_timeline_tells_a_notification_from_what_is_due(cli):
    today = datetime.now().astimezone().date()
    paper, notification = (today + timedelta(weeks=weeks, days=3) for weeks in (1, 3))
    call = f"""FERN {paper.year} call for papers
Paper submission deadline: {paper}
Notification of acceptance: {notification}"""
    cli("cfp", "--track", "--url", "https://fern.example/", input=call)
    printed = cli("deadlines").stdout
    assert f"{paper} (zone not stated)" in printed
    assert f"{notification}\n" in printed
    assert "├─●─○─" in printed

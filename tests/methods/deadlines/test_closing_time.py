import pytest

from companion.methods.cfp.call import Deadline
from companion.methods.deadlines.conference import closing_time


@pytest.mark.parametrize(
    ("day", "zone", "utc"),
    [
        ("2027-01-15", "PST", "20:00"),
        ("2027-07-15", "PST", "19:00"),
        ("2027-01-15", "PDT", "19:00"),
        ("2027-07-15", "CET", "10:00"),
        ("2027-07-15", "UTC+1", "11:00"),
    ],
)
def test_a_winter_zone_named_in_summer_closes_at_the_earlier_hour(day, zone, utc):
    assert f"{closing_time(Deadline(kind='paper', date=day, time='12:00', zone=zone)):%H:%M}" == utc

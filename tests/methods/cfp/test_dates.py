from datetime import date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.methods.cfp.clock import stated_time
from companion.methods.cfp.dates import find_dates
from companion.methods.cfp.zones import stated_zone, zone_named

FORMS = (
    "{0:%B} {0.day}, {0.year}",
    "{0:%a}, {0.day}th of {0:%B} {0.year}",
    "{0:%d-%b-%Y}",
    "{0:%b} {0:%d} '{0:%y}",
    "{0:%Y-%m-%d}",
    "{0:%d.%m.%Y}",
    "{0.year}年{0.month}月{0.day}日",
    "{0.year}년 {0.month}월 {0.day}일",
    "{0.year}. {0.month}. {0.day}.",
)


@given(st.dates(date(2001, 1, 1), date(2039, 12, 31)), st.sampled_from(FORMS))
def test_any_day_is_read_back_from_any_form(day, form):
    (found,) = find_dates(f"Deadline: {form.format(day)} 23:59")
    assert found.first == found.last == (day.year, day.month, day.day)


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("July 5−7, 2027", (2027, 7, 5), (2027, 7, 7)),
        ("5th & 6th July", (None, 7, 5), (None, 7, 6)),
        ("29 June-1 July, 2027", (2027, 6, 29), (2027, 7, 1)),
        ("December 30 to January 2, 2027", (2026, 12, 30), (2027, 1, 2)),
        ("Sun Jul 11th through Sat the 17th", (None, 7, 11), (None, 7, 17)),
        ("vom 14. bis 16. September 2027", (2027, 9, 14), (2027, 9, 16)),
        ("du 28 juin au 1er juillet 2027", (2027, 6, 28), (2027, 7, 1)),
        ("del 8 al 10 de septiembre de 2027", (2027, 9, 8), (2027, 9, 10)),
        ("dal 9 all'11 giugno 2027", (2027, 6, 9), (2027, 6, 11)),
        ("2027年8月6日(金)〜9日(月)", (2027, 8, 6), (2027, 8, 9)),
        ("2027. 3. 8.(월) ~ 4. 2.(금)", (2027, 3, 8), (2027, 4, 2)),
        ("21-22-23 mai 2027", (2027, 5, 21), (2027, 5, 23)),
        ("April 14 (Wed) ~ 16 (Fri), 2027", (2027, 4, 14), (2027, 4, 16)),
        ("11/9(화)~12(금)", (None, 11, 9), (None, 11, 12)),
        ("13-15/07/2027", (2027, 7, 13), (2027, 7, 15)),
        ("Round 2 May 15", (None, 5, 15), (None, 5, 15)),
        ("SubmissionMarch 15", (None, 3, 15), (None, 3, 15)),
    ],
)
def test_ranges_and_awkward_dates(text, first, last):
    assert [(each.first, each.last) for each in find_dates(text)] == [(first, last)]


@pytest.mark.parametrize(
    "text", ["May 2027", "up to 8 may be added", "30 February 2027", "10.0.0.1", "8.5x11"]
)
def test_what_is_no_date(text):
    assert find_dates(text) == []


@pytest.mark.parametrize(
    ("text", "time"),
    [
        ("11:59 PM", "23:59"),
        ("11.59pm", "23:59"),
        ("5 p.m.", "17:00"),
        ("12AM", "00:00"),
        ("12:00 midnight", "23:59"),
        ("24:00", "23:59"),
        ("noon", "12:00"),
        ("23h59", "23:59"),
        ("오후 6시", "18:00"),
        ("17時30分", "17:30"),
        ("UTC-12:00", None),
        ("UTC -12h", None),
        ("8 pages", None),
    ],
)
def test_times(text, time):
    assert stated_time(text) == time


@pytest.mark.parametrize(
    ("text", "name", "hours_in_july"),
    [
        ("23:59 (Anywhere on Earth)", "AoE", -12),
        ("23:59 UTC−12", "UTC-12", -12),
        ("GMT+05:30", "UTC+5:30", 5.5),
        ("5pm PST", "PST", -8),
        ("5pm Pacific Time", "PT", -7),
        ("Europe/Paris", "Europe/Paris", 2),
        ("北京时间", "Asia/Shanghai", 8),
    ],
)
def test_zones(text, name, hours_in_july):
    assert stated_zone(text) == name
    assert datetime(2027, 7, 1, tzinfo=zone_named(name)).utcoffset() == timedelta(hours=hours_in_july)


@pytest.mark.parametrize("name", ["IST", "CST", "UTC+99", "../../etc", "", "Mars/Olympus"])
def test_a_name_that_is_not_one_zone_means_none(name):
    assert zone_named(name) is None

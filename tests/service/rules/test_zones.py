import tomllib
from datetime import datetime, timedelta
from importlib.resources import files
from zoneinfo import ZoneInfo

import pytest

from service.rules.zones import find_zone, zone_city

NAMES = {
    "Europe/Rome": ["europe/rome", "ROME", " Roma ", "Milan", "milão", "Italy", "Itália", "Europe Rome"],
    "America/Sao_Paulo": ["são paulo", "SAO_PAULO", "saopaulo", "San Paolo", "Rio", "brasilia"],
    "America/New_York": ["new york", "Nova York", "america/new york", "Boston", "est"],
    "America/Los_Angeles": ["San Francisco"],
    "Europe/London": ["Londres", "Londra", "United Kingdom"],
    "Europe/Lisbon": ["Porto", "Lisboa", "Lisbona"],
    "Europe/Amsterdam": ["Amsterdam", "Paesi Bassi"],
    "Asia/Kolkata": ["Kolkata", "Calcutta", "India", "asia/kolkata"],
    "Europe/Kyiv": ["Kyiv", "Kiev"],
    "Asia/Tokyo": ["Japan", "Giappone", "Tóquio"],
    "America/Port-au-Prince": ["port au prince"],
    "Etc/GMT+3": ["etc/gmt+3"],
    "Etc/GMT-3": ["Etc/GMT-3"],
    "US/Eastern": ["us/eastern"],
    "UTC": ["utc", "GMT", "UTC+0"],
}


@pytest.mark.parametrize(("text", "zone"), [(text, zone) for zone, texts in NAMES.items() for text in texts])
def test_a_place_finds_its_zone(text, zone):
    assert find_zone(text) == zone


@pytest.mark.parametrize(
    ("text", "hours"), [("UTC+2", 2), ("gmt-3", -3), ("UTC − 03:00", -3), ("+14", 14), ("utc-12", -12)]
)
def test_an_offset_has_the_sign_that_people_mean(text, hours):
    zone = find_zone(text)
    assert datetime(2030, 7, 1, tzinfo=ZoneInfo(zone)).utcoffset() == timedelta(hours=hours)
    assert zone_city(zone, "en") == f"UTC{hours:+d}"


@pytest.mark.parametrize(
    "text", ["", "?", "Narnia", "Brazil", "United States", "West", "UTC+15", "UTC+5:30", "Factory", "../x"]
)
def test_an_unknown_or_ambiguous_place_finds_nothing(text):
    assert find_zone(text) is None


def test_every_listed_city_has_one_real_zone():
    for zone, names in tomllib.loads(
        files("service.rules").joinpath("zones.toml").read_text("utf-8")
    ).items():
        assert ZoneInfo(zone)
        assert {find_zone(name) for name in names.split(",")} == {zone}


@pytest.mark.parametrize(
    ("zone", "lang", "city"),
    [
        ("Europe/Rome", "it", "Roma"),
        ("Europe/London", "pt", "Londres"),
        ("America/Sao_Paulo", "en", "São Paulo"),
        ("America/New_York", "xx", "New York"),
        ("Asia/Kolkata", "en", "Kolkata"),
        ("UTC", "pt", "UTC"),
    ],
)
def test_a_zone_is_shown_as_its_city(zone, lang, city):
    assert zone_city(zone, lang) == city

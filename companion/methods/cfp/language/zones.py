"""Names of time zones, as calls write them."""

ANYWHERE_ON_EARTH = r"a\.?o\.?e\b\.?|any\s?where[ -](?:on|in)[ -](?:the )?(?:earth|world|planet)"

# Hours east of UTC. Left out for having several common meanings: IST, CST, BST, AST.
OFFSETS = {
    "UTC": 0, "GMT": 0, "WET": 0, "WEST": 1, "CET": 1, "CEST": 2, "MEZ": 1, "MESZ": 2, "EET": 2, "EEST": 3,
    "MSK": 3, "SGT": 8, "HKT": 8, "AWST": 8, "JST": 9, "KST": 9, "ACST": 9.5, "AEST": 10, "AEDT": 11,
    "NZST": 12, "NZDT": 13, "BRT": -3, "EST": -5, "EDT": -4, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8,
    "PDT": -7, "HST": -10,
}  # fmt: skip
AMBIGUOUS = ("IST", "CST", "BST", "AST", "SST")
REGION_ABBREVIATIONS = {
    "PT": "America/Los_Angeles",
    "MT": "America/Denver",
    "CT": "America/Chicago",
    "ET": "America/New_York",
}
# Where a winter zone is also written in summer, the region that keeps both.
WITH_SUMMER_TIME = {
    "PST": "PT", "MST": "MT", "EST": "ET", "WET": "Europe/Lisbon", "CET": "Europe/Paris",
    "MEZ": "Europe/Berlin", "EET": "Europe/Athens", "AEST": "Australia/Sydney", "NZST": "Pacific/Auckland",
}  # fmt: skip

# Zones written out, and the name that each is reported under.
PHRASES = {
    r"pacific standard time": "PST",
    r"pacific daylight(?: savings?)? time": "PDT",
    r"pacific time|[ap]\.?m\.? \(?(?:us )?pacific": "PT",
    r"australian? eastern standard time": "AEST",
    r"australian? eastern (?:daylight |summer )?time|sydney time": "Australia/Sydney",
    r"eastern standard time": "EST",
    r"eastern daylight(?: savings?)? time": "EDT",
    r"eastern time|us eastern|[ap]\.?m\.? \(?eastern(?! europ)": "ET",
    r"(?:us )?mountain time": "MT",
    r"(?:us )?central time": "CT",
    r"central european summer time": "CEST",
    r"central european? time|heure de paris": "Europe/Paris",
    r"greenwich mean time|(?:coordinated )?universal time": "UTC",
    r"(?:uk|british summer) time": "Europe/London",
    r"hawaii(?:an)?(?: standard)? time": "HST",
    r"(?:beijing|china(?: standard)?) time|北京时间": "Asia/Shanghai",
    r"japan(?: standard)? time|日本時間": "JST",
    r"korean?(?: standard)? time|한국 ?시간": "KST",
    r"indian?(?: standard)? time": "Asia/Kolkata",
    r"hora peninsular": "Europe/Madrid",
    r"ora italiana": "Europe/Rome",
}

"""The words of dates and times in English, German, French, Spanish, Italian, Japanese, Chinese and Korean."""

_MONTHS = (
    "january jan januar jänner janvier janv enero ene gennaio gen",
    "february feb febr februar février fevrier févr fév febrero febbraio",
    "march mar märz maerz mär mrz mars marzo",
    "april apr avril avr abril abr aprile",
    "may mai mayo maggio mag",
    "june jun juni juin junio giugno giu",
    "july jul juli juillet juil julio luglio lug",
    "august aug août aout agosto ago",
    "september sep sept septembre septiembre setiembre settembre set",
    "october oct oktober okt octobre octubre ottobre ott",
    "november nov novembre noviembre",
    "december dec dezember dez décembre decembre déc diciembre dic dicembre",
)
MONTHS = {name: number for number, names in enumerate(_MONTHS, 1) for name in names.split()}
ENGLISH_MONTHS = [names.split()[0] for names in _MONTHS]
# Ordinary words too: in lower case they are months only beside a year.
DOUBTFUL_MONTHS = {"may", "mar", "ago", "set", "gen", "mag", "march"}

_WEEKDAYS = (
    "monday mon montag lundi lunes lunedì 月 월",
    "tuesday tue tues dienstag mardi martes martedì 火 화",
    "wednesday wed mittwoch mercredi miércoles mercoledì 水 수",
    "thursday thu thur thurs donnerstag jeudi jueves giovedì 木 목",
    "friday fri freitag vendredi viernes venerdì 金 금",
    "saturday sat samstag samedi sábado sabato 土 토",
    "sunday sun sonntag dimanche domingo domenica 日 일",
)
WEEKDAYS = {name: number for number, names in enumerate(_WEEKDAYS) for name in names.split()}

ORDINAL_ENDING = r"(?: ?\^?(?:st|nd|rd|th)\b|er\b|°|o\b)"
OF = r"(?:of|de|del|di)"
# The last two are what a dash becomes in a mail that has passed through the wrong encoding.
DASH = r"(?:[-‐‑‒–—―−~〜]{1,3}|\ufffd+\?*|\?{1,3})"
UNTIL = (
    r"(?:to|through|thru|till|until|bis(?: zum)?|(?:jusqu['’])?au|hasta(?: el)?|all['’]|(?:fino )?al|a"
    r"|から|至|到|부터)"
)
AND = r"(?:and|or|&|/|und|et|y|e|・|(?<=[日일)])[,、](?= ?\d\d?[日일]))"
YEAR_MARK, MONTH_MARK, DAY_MARK = "[年년]", "[月월]", "[日일号]"

MORNING = r"a\.?m\b\.?|午前|上午|오전"
AFTERNOON = r"p\.?m\b\.?|午後|下午|晚上?|오후"
HOUR_MARK = r"h(?![a-z])|uhr|時(?!間)|时|点|시(?!간)"
NOON = r"\bnoon\b|\bmidday\b|\bmidi\b|mediodía|mezzogiorno|正午|정오"
MIDNIGHT = r"midnight|end of (?:the )?day|mitternacht|minuit|medianoche|mezzanotte|자정"

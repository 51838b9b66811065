"""The words of conferences' names and places."""


def _words(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


FUNCTION_WORDS = _words(
    "a an and are as at be before by for from in is of on or than that the to until will with"
)
EVENTS = _words(
    "conference conferences workshop workshops symposium symposia congress meeting forum colloquium "
    "summit convention seminar school track session days multiconference multi-conference consortium "
    "journée konferenz tagung fachtagung jahrestagung kongress conférence colloque congrès journées atelier "
    "rencontres congreso conferencia jornadas simposio taller encuentro convegno conferenza congresso "
    "giornate"
)
PARTS_OF_EVENTS = _words("track session workshops conferences symposia")
# A name that needs nothing around it to be one.
WELL_FORMED = (
    r".*(?:Conference|Workshop|Symposium) on(?: (?:[A-Z]\S*|\w{1,3}))+|\S+ .+ (?:Conference|Symposium)"
)
# Lower-case words that a name may hold. It may hold those that open its subject only after its event word.
JOINERS = _words("and & und et y e / +")
LINKS = JOINERS | _words(
    "on of for in the to with from at a an as via through towards toward under over by into about "
    "across between its their beyond without meets für zur zum der über sur de des du la le les en "
    "pour sobre del para di della per su"
)
PLACE_LINKS = _words("in at")
# A name made of nothing else could be any conference's.
GENERIC = _words(
    "main annual international national joint special industry industrial research technical student "
    "doctoral paper poster demo short full proposals proposal tutorial tutorials program programme "
    "past previous current general first second third about information overview scope topics important key "
    "ieee acm work progress themes day timeline schedule period starts begins ends author authors "
    "sessions instructions guidelines submitting courses title location"
)
ORDINALS = (
    r"\d+(?:st|nd|rd|th|e|ème|a|o|\.)|[IVX]{1,6}|first|second|third"
    r"|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf)th|\w+teenth"
    r"|(?:twent|thirt|fort|fift)(?:ieth|y-\w+)"
)
# Capitalised words that come before or after a name, and are no part of it.
NOT_IN_NAMES = _words(
    "call calls cfp papers announcement welcome this these we our please deadline submission "
    "submissions held co-located colocated conjunction sponsored organized organised dates date venue "
    "http https www will is chairs chair co-chairs committee website home menu notification "
    "acceptance registration camera-ready acronym call-for-papers"
)
CJK_NAME = (
    r"(?m)(?:^|(?<=[“「『])|(?<=20\d\d[년年 ])|第 ?\w{1,4} ?[回届屆] ?|제 ?\d+ ?회 ?)"
    r"(?:(?!20\d\d|[는은을를에] )[\w ・]){2,30}?"
    r"(?:シンポジウム|ワークショップ|大会|研讨会|研討會|[术術际際]会议|年会|학술대회|학술발표회|심포지엄)"
)
HOST = (
    r"con[jy]unction|co-? ?located|collocated|part of|affiliated|satellite|associated with"
    r"|association with|along with|together with|joint(?:ly)? with|hosted|held (?:at|with|during)"
    r"|workshop (?:at|of)|\bduring\b|\bwithin\b|@|\bat(?: the)? ?$"
)
HOSTED_BY = (
    r"(?:(?:workshop|challenge)(?: \S+)?,? (?:\w+ly )?(?:held )?at|\s@|co-?located (?:with|at)"
    r"|(?:conjunction|aligned|affiliated) with|part of|organi[sz]ed by)(?: the)?(?: ieee| acm)?\s?$"
)
# On a workshop's page, these are the host or a neighbour, however the page words it.
LARGE_CONFERENCES = _words(
    "neurips nips icml iclr aistats uai colm aaai ijcai ecai aamas cvpr iccv eccv wacv bmvc accv miccai "
    "acl emnlp naacl eacl aacl coling lrec interspeech icassp kdd sigir cikm wsdm recsys icdm ecml "
    "sigmod vldb icde chi cscw uist ubicomp icra iros corl rss icse fse ase issta pldi popl splash "
    "isca micro asplos hpca sosp osdi eurosys sigcomm infocom mobicom ipdps ccs ndss esorics"
)
THIS_WORKSHOP = (
    r"\b(?:the|this|our) workshop\b(?! (?:propos|chair|organi))|workshop (?:dates?|day)\b|\n\W*workshop ?[:|]"
)
THIS_CONFERENCE = (
    r"\b(?:the|this|our) (?:conference|symposium)\b|workshop proposal|call for workshop(?!.? paper)"
)
# Headings of sections whose names, places and dates are not the event's.
REFERENCES = r"references|bibliography"
EARLIER_EDITIONS = (
    r"(?:previous|past|prior|earlier|former) (?:\S+ )?"
    r"(?:editions|workshops|conferences|events|symposia|years)"
)
PEOPLE = r"(?!.* and )(?:\w+ ){0,2}(?:contacts?(?: \w+)?|committees?|chairs|organi[sz]ers|speakers)"
# Abbreviations that any call may use. With a year, one may still be a conference's.
JARGON = _words(
    "ai ml nlp cv hci iot llm llms vlm vlms gpu gpus api arr cmt edas pcs openreview easychair hotcrp "
    "github arxiv ceur ceur-ws faq tba tbd phd wip am pm menu home"
)
# Titles with these words name the page or its owner, and not the event.
PAGE_WORDS = (
    r"(?i)\b(?:calls?|cfp|dates?|deadlines?|submissions?|instructions?|guidelines|authors?|papers?|home"
    r"|welcome|about|page|portal|topics|scope|overview|news|appel|aufruf|llamada|fechas|importanti|termine)\b"
)
HOSTS = r"\W{0,2}workshop on\b"
EARLIER = (
    r"previous|\blast year|\bpast\b|\bprior\b|\b(?:was|were|been) held|success|\bfollow|earlier"
    r"|\bformer|\bsince\b"
)
HELD = r"held|hosted|takes? place|taking place"
SPONSORS = r"sponsor|publish|proceedings|support|cooperation|organi[sz]ed by"
PUBLISHERS = _words(
    "acm ieee ifip siam usenix springer lncs pdf cfp url usa uk aoe utc gmt latex www http https html "
    "htm php index org com net edu"
)

INSTITUTIONS = (
    r"(?i)univ|institu|college|school|depart|\blab|cent(?:er|re)|hotel|resort|campus|research|\binc\b"
    r"|academy|polit|polyt|\bhall\b"
)
ADDRESS = rf"{INSTITUTIONS}|\bdept\b|contact|address|\b(?:street|road|avenue|prof|dr)\b|copyright|©|\w@\w"
NOT_PLACES = _words("date island university mobile march central union enterprise normal mission")
PLACE_PARTICLES = "de|del|da|do|di|la|las|los|le|am|an der|upon|on|en|sur|of"
COUNTRY_ALIASES = (
    "USA,U.S.A.,U.S.A,US,U.S.,UK,U.K.,NZ,UAE,United States of America,England,Scotland,Wales,"
    "Northern Ireland,Korea,Republic of Korea,The Netherlands,Holland,Czech Republic,Turkey,"
    "P.R. China,P. R. China,PR China,P.R.China,ROC,R.O.C.,Macau,Hong Kong,Brasil,Viet Nam,"
    "Slovak Republic,Bosnia,Northern Cyprus,North Cyprus"
)
REGIONS = (
    "Ontario,Quebec,British Columbia,Alberta,Nova Scotia,Manitoba,New Brunswick,Newfoundland,"
    "Saskatchewan,BC,ON,QC,AB,D.C.,D.C,New South Wales,NSW,Queensland,Victoria,Tasmania,"
    "Western Australia,South Australia,Crete,Sicily,Sardinia,Corsica,Madeira,Tenerife,Mallorca,"
    "Canary Islands,Gran Canaria,Bali,Jeju,Jeju Island,Hainan,Hunan,Hubei,Sichuan,Zhejiang,Jiangsu,"
    "Shandong,Guangdong,Yunnan,Fujian,Shaanxi,Okinawa,Hokkaido,Tamil Nadu,Kerala,Goa,Bavaria,"
    "Catalonia,Tuscany"
)
VENUE = r"(?:venue|location|place|where|ort|lieu|lugar|sede|luogo|会場|開催地|場所|地点|地點|장소|장 소)"
# A label, or the first word of "Follow US".
BEFORE_NO_PLACE = rf"{VENUE}|follow|contact|about|join"
IN = r"(?:in|à|en|a)"
CJK_PLACE = r"在(\w{2,14}?)(?:召开|举行|举办|召開|舉行)"
ONLINE = (
    r"(?:held|takes? place|hosted|fully|entirely) (?:fully |entirely )?(?:online|virtual(?:ly)?)\b"
    r"(?! (?:at|and|via|submi))|(?:online|virtual)(?:-only)? (?:conference|event|workshop|symposium)\b"
    r"|\d[,|•·–( -]{1,3}(?:online|virtual)\)?(?:\n|$)|オンライン開催|온라인 개최"
)

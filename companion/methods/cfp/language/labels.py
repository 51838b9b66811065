"""What calls write beside their dates. Every pattern is matched against lower-case text.

Languages come in one order: English, German, French, Spanish, Italian, Japanese, Chinese, Korean.
"""

DUE = (
    r"deadline|\bdue\b|\bby\b|later than|\bbefore\b|\buntil\b|\bclos(?:es?|ing)\b|last da(?:y|te)"
    r"|cut-?off|frist|schluss|\bbis\b|limite|échéance|\bavant\b|jusqu|límite|plazo|\bhasta\b|cierre"
    r"|\bantes del?\b|scadenza|termine|\bentro\b|締切|締め切|〆切|期限|必着|截止|截稿|마감|기한|까지"
)
SUBMISSION = (
    r"submi[st]|\bpapers?\b|manuscript|contribution|proposal"
    r"|einreich|beitr[aä]g|soumission|soumettre|papiers?\b|\bd[ée]p[oô]t|\benvoi|\barticles?\b|proposition"
    r"|env[ií]o|enviar|recepci[oó]n|entrega|trabajos|art[ií]culos|ponencias|comunicaciones|propuestas"
    r"|\binvi(?:o|are)\b|sottomissione|propost[ae]|contribut[io]\b"
    r"|投稿|応募|論文|原稿|提出|论文|全文|截稿|征文|논문|투고|제출|접수"
)

SENT = "Sent"
"""Labels the day on which a mail was sent."""

POSTED = "Posted"
"""Labels the day that opens an item of news."""
NEWS = (
    r"\W*(?:(?:latest|recent) )?(?:news|updates|announcements|what.s new|aktuelles|neuigkeiten|actualités"
    r"|noticias|novità|notizie|新着情報|お知らせ|更新履歴|最新消息|新闻|공지 ?사항)(?: (?:and|&) \w+)?\W*"
)

# The first that matches gives a label its kind.
KINDS = {
    "none": (
        r"^\W*(?:sent|posted|published|date posted)\W*$|^\W*(?:posted|published) (?:on|by)"
        r"|last (?:updated?|modified|changed)|updated? (?:on|as of)|up-to-date|copyright ©|©|更新|追記"
    ),
    "opening": (
        r"\bopen(?:s|ing|ed)?\b(?! (?:until|through|till|access|source|review|call))|\bbegins?\b"
        r"|\bstart(?:s|ing)?\b|(?:first|second|third|final|1st|2nd) call\b"
        rf"|^(?!.*(?:{DUE}|submi)).*call for papers?\W*$"
        r"|(?:call for \w+|cfp) (?:released?|published|issued|posted)"
        r"|(?:site|system|portal|template|form|kit)s? (?:\w+ )?available"
        r"|(?:no earlier than|submissions? (?:from|(?:are )?accepted(?: from)?))\W*$|\blaunch|anonymity"
        r"|\bbeginn|ouverture|\bdébut\b|apertura|\binicio|開始|开始|开放|시작|개시"
    ),
    "rebuttal": (
        r"rebuttal|(?:authors?'?s?|review) (?:response|feedback|discussion)"
        r"|(?:response|discussion) (?:period|phase)|反論"
    ),
    "aside": (
        r"withdraw|^(?!.*submission.*commit).*commitment"
        r"|^(?!.*(?:paper|submi).*(?:and|&|with|incl)).*supplement"
        r"|\bgrants?\b|funding|scholarship|\bawards?\b|\bvisas?\b|hotel|accommodation|\bvolunteer|mentor|nominat"
        r"|early reject|desk.reject|resubmi|revisions? (?:due|deadline|submi)|(?:major|minor) revision"
        r"|evaluation (?:period|phase)|^(?!.*paper).*\b(?:system|run|prediction)s? (?:submi|due)"
        r"|second review|(?:test|training) (?:data|set)|data release|\bslides\b|video (?:submi|upload|due)"
        r"|(?:pre-?recorded|presentation) video|posted online|papers? (?:published|available|online)"
        r"|(?:program(?:me)?|schedule) (?:is )?(?:avail|announc|deliv|onl)|公開|(?:초록|논문) ?수정"
        r"|^\W*(?:\w+ )?publication\b(?!.ready|.*(?:due|deadline|version|submi))|e-?rights|refund"
        r"|(?:creat|regist)\w* (?:\w+ ){0,2}(?:account|profile)|openreview (?:account|profile)"
    ),
    "camera_ready": (
        r"camera|\bcrc\b|(?:print|publication|photo)[- ]ready|proceedings? (?:version|paper|cop|manus)"
        r"|\bfinal(?:i[sz]ed)?,? (?:[\w-]+ ){0,2}?"
        r"(?:versions?|papers?|manuscripts?|cop(?:y|ies)|texts?|drafts?|articles?|files?)\b"
        r"|(?:accepted|revised) (?:\w+ )?(?:papers?|manuscripts?|versions?) "
        r"(?:\w+ )?(?:due|submi|deadline)|(?:submission of|deadline for) (?:the )?(?:accepted|revised)"
        r"|^\W*revised (?:papers?|versions?)\b"
        r"|final submissions?\b(?! (?:deadline|date))|pre-?proceedings|druckf|druckreif|endfassung"
        r"|(?:finale|endgültige)\w* (?:fassung|version|beitr)|versions? (?:finale|définitive)"
        r"|(?:texte|article)s? définitif|versi[oó]n(?:es)? (?:final|definitiva)"
        r"|(?:trabajos?|textos?|env[ií]o) (?:final|definitiv)|version[ei] (?:final|definitiv)|カメラレディ"
        r"|最終原稿|最終版|终稿|定稿|最终|終稿|최종 ?(?:본|논문|원고)"
    ),
    "notification": (
        r"notif|acceptance|decisions?\b|accept(?:ed)? ?(?:/|or) ?reject|(?:be|are) informed|author notice"
        r"|(?:review|selection) (?:results?|outcomes?)|(?:results?|outcomes?|accepted \w+) (?:\w+ )?announce"
        r"|announcement of (?:accept|result)|benachrichtig|annahme|entscheidung|rückmeldung|mitteilung"
        r"|intimation|hear (?:back )?from us|hear back|comunicaci[oó]n a (?:los )?autores"
        r"|acceptation|\b(?:averti|informé)e?s\b|réponses? aux|retour aux|décision|aceptaci[oó]n"
        r"|aprobaci[oó]n|accettazione|\besit[oi]\b|採否|採録|採択|採用通知|結果通知|录用|錄取|录取|接收通知|결과|채택|통보"
    ),
    "reviewing": r"\breviews? (?:\w+ ){0,2}(?:due|available|released?|deadline|sent)|^\W*reviewing|bidding",
    "abstract": (
        r"(?<!extended )(?<!extended-)abstract"
        r"|(?<!accepted )(?:paper|title|submission)s? (?:pre-?)?registration"
        r"|registration of (?:paper|title|submi)|\bintent(?:ion)?s?\b|expressions? of interest|kurzfassung"
        r"|résumé|res[uú]men|riassunt|概要|アブストラクト|発表申|講演申|摘要|초록|요약|발표 ?신청"
    ),
    "registration": (
        r"regist(?:er|ration)|early.bird|anmeld|inscription|inscri[bp]|registro|iscrizion|registrazion"
        r"|参加登録|参加申|事前登録|注册|註冊|报名|등록"
    ),
    "paper": (
        rf"{SUBMISSION}|deadline|\bdue\b|abstract|frist|limite|límite|scadenza|締切|締め切|〆切|截止|마감"
        r"|(?:call|cfp)\b.{0,30}(?:clos|until|ends)|closing date"
    ),
    "event": (
        r"conference|workshop|symposi|congress|meeting|\bevent\b|\bheld\b|takes? place|taking place"
        r"|\bwhen\b|^\W*dates?\W*$|konferenz|tagung|\bstatt\b|veranstaltung|conférence|colloque|journées"
        r"|\blieu\b|congreso|jornadas|celebra|conferencia|convegno|conferenza|\bterrà|開催|会期|日時|会议"
        r"|會議|召开|举行|举办|학술대회|일시|개최|행사"
    ),
}
# "Extended abstracts" and "extended versions" are not extensions.
EXTENDED = (
    r"(?<!no )(?<!no further )(?<!not be )exten(?:ded|sion)"
    r"(?! (?:abstract|version|paper(?! sub| dead)))|postponed|\bnew\b|\bmoved\b"
    r"|(?:revised|updated) (?:date|deadline)|verlänger|prolong"
    r"|report[ée]|repouss|amplia|prorrog|prorog|延長|延期|延长|延至|연장"
)
MOVED_FROM = rf"(?:{EXTENDED}|changed|verschoben)\w* (?:from|vom|du|del|dal)\W*$"
FORMER = (
    r"\bwas\b|\bold\b|original(?:ly)?|previous(?:ly)?|former(?:ly)?|instead of|\bstatt\b|au lieu d[eu]"
    r"|\bantes\b"
)
EARLY = r"\bearly\b(?!.career|.stage)|\bpriority\b|vorzeitig|anticip(?:é|a[dt][ao])|早期|提前|조기"
# Stands in a schedule where a date would.
NO_DAY_YET = (
    r"tb[adc]|to be (?:announced|confirmed|decided|determined)|coming soon|folgt|à venir|por determinar"
    r"|da definire|未定|待定|미정"
)
# What may stand beside a date without being its label.
FILLER = (
    rf"{EXTENDED}|{FORMER}|\b(?:to|from|at|on|now|until|firm|hard|strict|final|tentative|passed|closed"
    r"|expired|updated"
    r"|time|anywhere|earth|aoe|[ap]m|utc|gmt|(?!last)[a-z]{1,2}[sde]t|midnight|noon|pacific|eastern|standard"
    r"|uhr|al|au|zum|bis)\b|まで|까지"
)

TRACKS = {
    "Workshop proposals": r"(?:workshop|tutorial|session|panel)s?(?:\W+\w+){0,3}\W+proposals?"
    r"|proposals? (?:\w+ ){0,2}(?:for|of) (?:\w+ )?(?:workshop|tutorial|session|panel)",
    "Track proposals": r"(?:track|task)s? proposals?|proposals? (?:\w+ )?for (?:\w+ )?(?:tracks|tasks)",
    "Tutorials": r"tutorial|チュートリアル",
    "Doctoral consortium": r"doctoral|ph\.?d\.? |student (?:research|paper|session|forum)|graduate",
    "Posters and demos": r"p[oó]ster|\bdemo|ポスター|デモ|海报|포스터",
    "Short papers": r"\bshort\b|kurzbeitr|\bcourts?\b|\bcortos?\b|work.in.progress|\bwip\b|late.breaking",
    "Industry": r"industr",
    "Special sessions": r"special session|invited session|minisympos",
    "Panels": r"\bpanel",
    "Journal": r"journal|special issue|post-?proceedings",
    "Talks": r"talk proposal|lightning",
    "Artifacts": r"art[ie]fact",
    "Shared task": r"shared task|competition|contest|challenge\b|system description",
    "Reviewed elsewhere": r"pre-?reviewed|with (?:arr )?reviews|fast.track|commitments?\)",
    "Non-archival": r"non-?archival",
    "Exhibition": r"exhibit|sponsor|展示",
    "Workshops": r"\bworkshops\b|workshop (?:submission timeline|contribution|track)",
}
MAIN_TRACK = (
    r"\b(?:full|regular|research|long|main|technical|all)\b(?! (?:demo|poster|student))"
    r"|\bpapers?,? (?:and|&)|(?:and|&) papers"
)
SHARES_MAIN_DATES = ("Short papers", "Posters and demos", "Industry")
PAPER_TOO = r"^(?!.*title).*(?:papers? ?(?:and|or|&|/) ?abs|(?:\band|\bor|&|/) ?(?:full.)?papers?)"
AND = r" (?:and|&|\+|und|et|y) |;"
STARTS = r"\bbegins?\b|\bstart|\bopen|first day|\bdébut\b|\bbeginn|\binicio|\binizio|apertura"
ENDS = r"\bends?\b|\bclos|last day|\bfin\b|clôture|\bende\b|clausura|\bfine\b|chiusura"
OPENS, AND_CLOSES = r"\bopens?\b", r"and (?:will )?closes?(?: on| at)?"
VERB = r"\b(?:is|are|be|been|will|ist|sont|est|será|è)\b"
FINAL_VERB = r"ます|ください|니다"
ROUND = (
    r"\b(?:round|cycle|phase|batch|issue|wave|window|deadline|runde|ronda) ?#?"
    r"(?:[1-9]|i{1,3}|one|two|three)\b(?![:.]\d)"
    r"|\b(?:first|second|third|fourth|1st|2nd|3rd|4th|early|late|spring|summer|fall|autumn|winter)[- ]"
    r"(?:\w+ )?(?:round|cycle|deadline|submission)|^\W*(?:spring|summer|fall|autumn|winter)\W*$"
    r"|第[一二三1-3][轮輪次回]|[1-3]차"
)
SCHEDULE = (
    r"important|key dates|\bdates\b|deadlines|timeline|schedule|calendar|termine|fristen|calendrier"
    r"|fechas|\bdate\b|scadenze|日程|重要|スケジュール|일정"
)
# Heads a column of dates, and so begins with a capital.
COLUMN = (
    r"\b(?-i:(?=[A-Z]))(?:(?:full|author|acceptance|final) )?"
    r"(?:abstract|submission|paper|rebuttal|notification|decision|camera.ready|version)s?"
    r"(?: (?:deadline|due|date|submission|of acceptance))*"
)
WORKSHOP_DAY = r"(?:\S+ )?workshop(?: (?:dates?|days?))?|(?:date|day) of (?:the )?workshop"
ONE_DATE = r"\d,? 20\d\d|\d [a-zé]+ 20\d\d|[月월] ?\d"
EVERY_DEADLINE = (
    r"\b(?:all|every|each)\b.{0,30}(?:deadline|date|time)"
    r"|(?:deadlines|dates|times) (?:\w+ ){0,2}(?:are|is|in|at)\b|time ?zone|alle fristen"
    r"|toutes les dates|todas las fechas|tutte le scadenze|すべて|全て|所有|모든"
)

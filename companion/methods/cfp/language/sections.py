"""The words that open a call's sections, and those that tell a call from its look-alikes."""

TOPICS = (
    r"\btopics?\b|\bthemes\b|areas? of interest|(?:following|subject|research) areas|not limited to"
    r"|^\W*scope\W*$|themen|thèmes|thématiques|\btemas\b|temáticas|\btemi\b|argomenti|トピック|分野"
    r"|主题|征文范围|주제|분야"
)
COMMITTEE = (
    r"committee|\b(?:co-?)?chairs?\b|organi[sz]ers|\bpc members|komitee|ausschuss|comit[ée]|comitato"
    r"|委員|委员|위원"
)
CONTACT = r"contact|question|[ei]nquir|further information|kontakt|contatt|問い?合わ?せ|联系|문의"
NOT_THE_SITE = (
    r"easychair|openreview|softconf|edas\.info|cmt\d?\.|hotcrp|springer|acm\.org/(?:pub|sigs)"
    r"|ieee\.org/|overleaf|groups\.google|researchgate"
    r"|wikicfp|doi\.org|arxiv|twitter|facebook|linkedin|template|/~\w+/?$"
    r"|\.(?:pdf|zip|docx?)$"
)

# Each pattern is one piece of evidence, however often it matches.
CALL_HEADING = (
    r"call.for.(?:[\w-]+ ){0,3}(?:paper|abstract|contribution|submission|proposal|poster|presentation"
    r"|chapter|talk|speaker|demo)|\bcfps?\b|aufruf|appel à|llamada|convocatoria|論文募集|発表募集"
    r"|講演募集|征文|征稿|徵稿|(?:논문|초록) ?모집"
)
DATES_HEADING = r"(?:important|key) dates"
OTHER_HEADING = (
    r"(?:summer|winter|spring|autumn) school|\b(?:travel|student) (?:grants?|awards?|support)|volunteer"
    r"|camera.ready|accepted (?:papers|at|to)|^registration\b|\bpositions?\b(?! paper| statement)|scholarship"
    r"|syllabus|\breleased?\b|call for (?:reviewer|sponsor|nomination|application)"
)
GATHERING = (
    r"conference|workshop|symposium|congress|annual meeting|special issue|konferenz|tagung"
    r"|conférence|colloque|congreso|jornadas|convegno|シンポジウム|大会|会议|研讨会|학술대회|학회"
)
OF_A_CALL = (
    CALL_HEADING,
    GATHERING,
    (
        r"(?:paper|abstract|manuscript|poster)s? (?:submission|deadline|due|registration)"
        r"|submi\w+ (?:\w+ ){0,3}(?:paper|abstract|manuscript)|einreich|soumission|env[ií]o de|invio|投稿"
        r"|투고|논문 ?제출|초록"
    ),
    (
        r"submission deadline|deadline for (?:\w+ )?(?:submi|paper|abstract|proposal)"
        r"|submissions? (?:are )?(?:due|close)"
        r"|einreichungs?frist|date limite|fecha límite|scadenza|締切|〆切|截稿|截止|마감"
    ),
    r"notifi|acceptance|benachrichtig|acceptation|aceptaci|accettazione|採否|採録|录用|채택|심사",
    r"camera.ready|final (?:version|paper|manuscript)|カメラレディ|终稿|최종",
    r"proceedings|tagungsband|\bactes\b|\bactas\b|\batti\b|予稿|論文集|论文集|논문집",
    (
        r"accepted (?:paper|submission|abstract|contribution)"
        r"|(?:papers|submissions|abstracts) (?:must|should|will)|beiträge|trabajos|contributi\b|原稿"
    ),
    (
        r"peer.review|double.blind|single.blind|program(?:me)? committee|easychair|openreview|hotcrp"
        r"|programmkomitee|査読|审稿"
    ),
    (
        r"topics of interest|not limited to|important dates|key dates|fechas importantes|dates importantes"
        r"|date importanti|重要日期|주요 ?일정"
    ),
    (
        r"(?:original|unpublished),? (?:\w+ ){0,2}(?:research|work|paper|contribution|result)"
        r"|(?:authors|papers|abstracts|proposals) are (?:invited|encouraged)|solicit|invites? (?:\w+ )?submi"
    ),
)
OF_ANOTHER_PAGE = (
    (
        r"tenure|post-?doc\w* (?:position|research|fellow)"
        r"|(?:faculty|ph\.?d\.?|open|research|funded) positions?|vacanc|stellenaus|offre d'emploi|公募|招聘"
        r"|채용"
    ),
    r"applicants?\b|successful candidate|candidates (?:must|should|will)|bewerb|candidature",
    (
        r"curriculum vitae|\bcv\b|cover letter|letters? of (?:reference|recommendation)"
        r"|(?:research|teaching) statement|lebenslauf"
    ),
    r"salary|equal opportunity|affirmative action|employer|\bhiring\b|stipend|gehalt",
    r"invites? applications|applications (?:are invited|will be|should)|to apply\b|application deadline",
    r"homework|problem sets?|\bpsets?\b|assignments?\b|übungsblatt|宿題|作业|과제",
    r"syllabus|office hours|\binstructors?\b|teaching assistant|prerequisites?|vorlesung",
    r"congratulat|papers? accepted (?:at|to)|\bposted on\b|release (?:notes|schedule|candidate)|changelog",
    r"\byour (?:\w+ ){0,3}accepted",
    r"\bfor (?:all )?accepted (?:papers|authors)[,\n]",
    r"\bblog\b|leave a (?:comment|reply)|\d comments",
    r"midterm|final exam|\bquiz|\bgrading\b|late (?:days|policy)|klausur",
    r"\blectures?\b.*\n(?:.*\n){0,3}.*\blectures?\b|this course|\bsemester\b",
)

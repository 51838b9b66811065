"""Results pages in each engine's markup, written for the tests."""

from base64 import urlsafe_b64encode
from html import escape
from urllib.parse import quote

RESULTS = [
    ("https://owls.example/boxes", "Barn owl nesting boxes", "Build a wooden nesting box for barn owls."),
    ("https://birds.example/diet?a=1&b=é", "What barn owls eat", "Field voles make up most of their diet."),
    ("https://night.example/calls", "Owl calls at night", "Tell a tawny owl from a barn owl by its screech."),
]
ADVERT = ("https://shop.example/", "Buy owl feed", "Cheap owl feed, delivered.")


def wrapped_for_bing(url):
    return f"/ck/a?p=1&u=a1{urlsafe_b64encode(url.encode()).decode().rstrip('=')}"


# For each engine: its address, the page around the results, one result, and how it wraps a link.
ENGINES = {
    "google": (
        "https://www.google.co.uk/search?q=barn+owl",
        '<div id="center_col"><div id="rso">{results}<div data-text-ad>{advert}</div></div></div>',
        '<div class="vt6azd"><a href="{url}"><h3>{title}</h3><cite>{cite}</cite></a>'
        '<div class="VwiC3b">{snippet}</div></div>',
        lambda url: f"/url?q={quote(url, safe='')}&sa=U",
    ),
    "bing": (
        "https://www.bing.com/search?q=barn+owl",
        '<ol id="b_results">{results}<li class="b_ad"><ul>{advert}</ul></li></ol>',
        '<li class="b_algo"><h2><a href="{url}">{title}</a></h2>'
        '<div class="b_caption"><p>{snippet}</p></div></li>',
        wrapped_for_bing,
    ),
    "duckduckgo": (
        "https://duckduckgo.com/?q=barn+owl",
        '<section data-area="mainline"><div data-layout="ad">{advert}</div>{results}</section>',
        '<article data-testid="result"><a data-testid="result-title-a" href="{url}">{title}</a>'
        '<div data-result="snippet">{snippet}</div></article>',
        str,
    ),
    "duckduckgo-html": (
        "https://html.duckduckgo.com/html/",
        '<input name="q" value="barn owl">'
        '<div id="links"><div class="result--ad">{advert}</div>{results}</div>',
        '<div class="web-result"><a class="result__a" href="{url}">{title}</a></div>',
        lambda url: f"//duckduckgo.com/l/?uddg={quote(url, safe='')}",
    ),
    "scholar": (
        "https://scholar.google.com/scholar?q=barn+owl",
        '<div id="gs_res_ccl">{results}</div>',
        '<div class="gs_ri"><h3 class="gs_rt"><a href="{url}">{title}</a></h3>'
        '<div class="gs_rs">{snippet}</div></div>',
        str,
    ),
    "searxng": (
        "https://searx.example/find/search?q=barn+owl",
        '<div id="urls">{results}</div>',
        '<article class="result"><h3><a href="{url}">{title}</a></h3>'
        '<p class="content">{snippet}</p></article>',
        str,
    ),
}
STYLE = """body { font: 14px/1.5 sans-serif; margin: 40px } body > * { width: 600px } h3 { margin: 0 }
    .vt6azd, article { margin-bottom: 32px }"""


def results_markup(engine, results, wrap=None):
    *_, template, usual_wrap = ENGINES[engine]
    return "".join(
        template.format(
            url=escape((wrap or usual_wrap)(url)),
            title=escape(title),
            snippet=escape(snippet),
            cite="/".join(url.split("/")[:3]) + " › page",
        )
        for url, title, snippet in results
    )


def serve_results(web, engine, results=RESULTS, *, wrap=None, style=""):
    url, page, *_ = ENGINES[engine]
    body = page.format(results=results_markup(engine, results, wrap), advert=results_markup(engine, [ADVERT]))
    return web.serve(url, f"<!doctype html><title>Results</title><style>{STYLE} {style}</style><body>{body}")

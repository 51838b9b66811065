/** The search engines, as data. */

import { GOOGLE_ENDINGS } from "./google-domains.js";

/**
 * @typedef {object} Layout All that a content script needs to read a results page. Strings are CSS selectors.
 * @property {string[]} query The address parameters that may hold the query, which also name the search field.
 * @property {string} column What holds the results. It is there even when there are none.
 * @property {string} link A result's main link.
 * @property {string} result The nearest of the link's ancestors that matches is the result.
 * @property {string} [title] Within the link, where the link holds more than the title.
 * @property {string} [snippet]
 * @property {string} [cite] Where a result shows its host, for links that are encrypted.
 * @property {string} [adverts] Links within these are left alone.
 * @property {string} [sidebar]
 * @property {Redirect[]} [redirects]
 * @property {string} [otherPages] A pattern for the query strings of image, video and other such tabs.
 *
 * @typedef {object} Redirect A link that passes through the engine.
 * @property {string} path
 * @property {string[]} parameters Where the real address is. With none, it cannot be read.
 * @property {string} [base64After] The address is in base64url, after this prefix.
 *
 * @typedef {object} Engine
 * @property {string} name Engines of one name are switched on and off together.
 * @property {string[]} hosts
 * @property {string[]} paths Each matches exactly, with any query.
 * @property {Layout} layout
 */

/** @type {Engine[]} */
export const ENGINES = [
  {
    name: "Google",
    hosts: GOOGLE_ENDINGS.map((ending) => `www.google.${ending}`),
    paths: ["/search"],
    layout: {
      query: ["q"],
      column: "#center_col, #search",
      link: "#rso a:has(h3)",
      result: ".vt6azd, .Ww4FFb",
      title: "h3",
      snippet: ".VwiC3b, .ITZIwc",
      cite: "cite",
      adverts: "#tads, #bottomads, [data-text-ad], .related-question-pair",
      sidebar: "#rhs",
      redirects: [
        { path: "/url", parameters: ["q", "url"] },
        { path: "/goto", parameters: [] },
      ],
      otherPages: "[?&](tbm=|udm=(?!14(&|$)))",
    },
  },
  {
    name: "Google Scholar",
    hosts: GOOGLE_ENDINGS.map((ending) => `scholar.google.${ending}`),
    paths: ["/scholar"],
    layout: {
      query: ["q", "as_q"],
      column: "#gs_res_ccl",
      link: "h3.gs_rt a",
      result: ".gs_ri",
      snippet: ".gs_rs",
      redirects: [{ path: "/scholar_url", parameters: ["url"] }],
    },
  },
  {
    name: "Bing",
    hosts: ["www.bing.com", "www2.bing.com", "www4.bing.com", "cn.bing.com"],
    paths: ["/search"],
    layout: {
      query: ["q"],
      column: "#b_results",
      link: "li.b_algo h2 a",
      result: "li.b_algo",
      snippet: ".b_caption p, p[class*=b_lineclamp]",
      adverts: ".b_ad, li.b_algo:has(.b_adSlug)",
      sidebar: "#b_context",
      redirects: [{ path: "/ck/a", parameters: ["u"], base64After: "a1" }],
    },
  },
  {
    name: "DuckDuckGo",
    hosts: ["", "www.", "safe.", "start.", "noai."].map((prefix) => `${prefix}duckduckgo.com`),
    paths: ["/"],
    layout: {
      query: ["q"],
      column: "section[data-area=mainline]",
      link: "a[data-testid=result-title-a]",
      result: "article[data-testid=result]",
      snippet: "[data-result=snippet]",
      adverts: "[data-layout=ad]",
      sidebar: "section[data-area=sidebar]",
      otherPages: "[?&]iaxm?=(images|videos|maps|shopping)|[?&]ia=(chat|news)",
    },
  },
  {
    name: "DuckDuckGo",
    hosts: ["html.duckduckgo.com", "duckduckgo.com"],
    paths: ["/html", "/html/"],
    layout: {
      query: ["q"],
      column: "#links",
      link: "a.result__a",
      result: ".web-result",
      snippet: ".result__snippet",
      adverts: ".result--ad",
      redirects: [{ path: "/l/", parameters: ["uddg"] }],
    },
  },
  {
    name: "Brave",
    hosts: ["search.brave.com"],
    paths: ["/search"],
    layout: {
      query: ["q"],
      column: "#results",
      link: "a:has(.title)",
      result: ".snippet[data-type=web]",
      title: ".title",
      snippet: ".generic-snippet, .snippet-description",
      sidebar: "aside.sidebar",
    },
  },
  {
    name: "Startpage",
    hosts: ["www.startpage.com", "eu.startpage.com", "us.startpage.com"],
    paths: ["/sp/search", "/do/search", "/do/dsearch"],
    layout: {
      query: ["query", "q"],
      column: "#main",
      link: "a.result-link",
      result: ".w-gl > .result",
      title: "h2",
      snippet: "p.description",
      sidebar: "#sidebar",
    },
  },
  {
    name: "Kagi",
    hosts: ["kagi.com"],
    paths: ["/search", "/html/search"],
    layout: {
      query: ["q"],
      column: ".center-content-box, main",
      link: "a._ext_ub_t, .__srgi-title a",
      result: ".__srgi, ._0_SRI, ._ext_ub_r",
      snippet: ".__sri-desc",
      sidebar: "._0_right_sidebar",
    },
  },
  {
    name: "Ecosia",
    hosts: ["www.ecosia.org"],
    paths: ["/search"],
    layout: {
      query: ["q"],
      column: "[data-test-id=mainline]",
      link: "a:has(h2)",
      result: "[data-test-id=organic-result]",
      title: "h2",
      snippet: "[data-test-id=web-result-description]",
      sidebar: "[data-test-id=sidebar]",
    },
  },
  {
    name: "Naver",
    hosts: ["search.naver.com"],
    paths: ["/search.naver"],
    layout: {
      query: ["query"],
      column: "#main_pack",
      link: "a:has(.sds-comps-text-type-headline1)",
      result: ".fds-web-doc-root",
      title: ".sds-comps-text-type-headline1",
      snippet: ".sds-comps-text-type-body1",
      sidebar: "#sub_pack",
    },
  },
];

/**
 * SearXNG runs wherever its owner puts it.
 * @param {string} address Its home page.
 * @returns {Engine}
 */
export function searxngAt(address) {
  const { hostname, pathname } = new URL(address);
  const base = pathname.replace(/(\/search)?\/?$/, "");
  return {
    name: "SearXNG",
    hosts: [hostname],
    paths: [`${base}/search`, `${base}/`],
    layout: {
      query: ["q"],
      column: "#urls",
      link: "h3 a",
      result: "article.result:not(.result-images)",
      snippet: ".content",
      sidebar: "#sidebar",
    },
  };
}

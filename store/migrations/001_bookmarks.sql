-- What the user gave. `tags`, `folders`, `papers` and `tag_counts` hold JSON.
create table bookmarks (
  id integer primary key,
  key text not null unique,
  host text not null,
  url text not null,
  title text not null,
  description text not null,
  notes text not null,
  tags text not null,
  folders text not null,
  added text,
  text_fetched integer not null default 0,
  unread integer not null default 0,
  archived integer not null default 0,
  trashed text,
  papers text not null default '[]',
  tag_counts text not null default '{}',
  link_state text,
  link_checked text
);
create index bookmarks_by_date on bookmarks (trashed, added, id, host);

-- Apart from `bookmarks`, so that listing pages never reads their text.
create table texts (bookmark_id integer primary key, text text not null);

-- Ways to find a page that is not in the trash. They are written with the page, in one transaction.
create table tags (key text primary key, name text not null) without rowid;
create table taggings (
  tag text not null, bookmark_id integer not null, primary key (tag, bookmark_id)
) without rowid;
create table filings (
  folder text not null, bookmark_id integer not null, primary key (folder, bookmark_id)
) without rowid;
create table aliases (
  alias text not null, bookmark_id integer not null, primary key (alias, bookmark_id)
) without rowid;
create index aliases_by_bookmark on aliases (bookmark_id);

-- The full-text index keeps no copy of the pages: it reads `wording`, to drop a page's words as to add them.
-- Most fields can be indexed as they stand. `rewordings` has the others, with accents folded and the like.
create table rewordings (
  bookmark_id integer primary key,
  title text, tags text, notes text, description text, text text, address text
);
create view wording as select
  b.id,
  coalesce(r.title, b.title) as title,
  coalesce(r.tags, b.tags) as tags,
  coalesce(r.notes, b.notes) as notes,
  coalesce(r.description, b.description) as description,
  coalesce(r.text, t.text) as text,
  coalesce(r.address, b.key) as address
from bookmarks b left join rewordings r on r.bookmark_id = b.id left join texts t on t.bookmark_id = b.id
where +b.trashed is null;  -- `+` keeps the planner off the date index, which it would read whole
-- It finds and never ranks, so it keeps no column sizes.
create virtual table words using fts5 (
  title, tags, notes, description, text, address,
  content = wording, content_rowid = id, tokenize = 'porter ascii', columnsize = 0
);
-- A batch of an import becomes one segment of the index, not several, and segments are merged less often.
insert into words (words, rank) values ('hashsize', 16777216), ('automerge', 12);

-- The last change to each page, erased ones included. The pending rows are the analysis queue.
create table changes (
  revision integer primary key autoincrement,
  bookmark_id integer not null unique,
  pending integer not null default 1,
  attempts integer not null default 0
);
create index changes_pending on changes (revision) where pending;

-- What can be undone. `before` and `after` hold the changed fields as JSON, or null for a new page.
create table actions (id integer primary key autoincrement, label text not null, made text not null);
create table action_steps (
  action_id integer not null,
  bookmark_id integer not null,
  revision integer not null,
  before text,
  after text,
  primary key (action_id, bookmark_id, revision)
) without rowid;

create table meta (name text primary key, value text not null) without rowid;

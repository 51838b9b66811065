-- A JSON list, best first.
create table keywords (bookmark_id integer primary key, phrases text not null);

-- The page's tokens, packed, so that its modifier trees and its word picture need no second parse.
create table readings (bookmark_id integer primary key, packed blob not null);

-- The stems by which pages that share keywords are found.
create table keyword_stems (
  stem text not null, bookmark_id integer not null, primary key (stem, bookmark_id)
) without rowid;
create index keyword_stems_by_bookmark on keyword_stems (bookmark_id);

-- `pages` counts the pages whose bag holds the term.
create table vocabulary (
  id integer primary key autoincrement, term text not null unique, pages integer not null default 0
);

-- Each page's terms and embedding. A new serial marks each change, so that readers can catch up;
-- a page that has left keeps a row with no bag. `source` is a digest of the text that was embedded.
create table indexed (
  serial integer primary key autoincrement,
  bookmark_id integer not null unique,
  bag blob,
  embedding blob,
  source integer,
  legible integer not null default 0
);

-- One row: the small part of the LSI factors, as of a serial. The large part is in the files that `base` names.
create table lsi (
  only integer primary key check (only = 1),
  stamp text not null,
  base text not null,
  serial integer not null,
  rebuilt integer not null,
  drift real not null,
  arrays blob not null
);

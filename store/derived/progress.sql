create table meta (name text primary key, value text not null) without rowid;

-- A digest of what each analyser last read of each page, and the error if it failed.
create table progress (
  bookmark_id integer not null,
  analyser text not null,
  digest integer not null,
  error text,
  primary key (bookmark_id, analyser)
) without rowid;
create index progress_failures on progress (bookmark_id) where error is not null;

-- What each of a browser's own bookmarks looked like when last seen, so that a change there can be told from
-- a change here. `key` is the key of its address, and `folder` a path as JSON.
create table browser_bookmarks (
  profile text not null,
  node text not null,
  key text not null,
  title text not null,
  folder text not null,
  primary key (profile, node)
) without rowid;
create index browser_bookmarks_by_key on browser_bookmarks (key);

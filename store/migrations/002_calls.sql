-- The calls for papers that the user tracks, one row a page. `record` holds JSON: what was read,
-- the text that it was read from, and the user's corrections.
create table calls (bookmark_id integer primary key, record text not null);

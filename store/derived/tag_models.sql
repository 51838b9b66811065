-- What was fitted to the library's tags as a whole, and the state of the library at the time.
create table tag_models (
  name text primary key, revision integer not null, pages integer not null, content blob not null
);

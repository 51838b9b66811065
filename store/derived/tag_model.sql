-- The mixture model of the library's tags: at most one row.
create table tag_model (revision integer not null, pages integer not null, arrays blob not null);

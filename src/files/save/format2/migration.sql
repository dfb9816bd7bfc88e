ALTER TABLE definition ADD COLUMN numbers TEXT NOT NULL DEFAULT '';

CREATE TABLE step (
    number INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    redoes INTEGER,
    line TEXT NOT NULL,
    added INTEGER NOT NULL,
    removed INTEGER NOT NULL,
    defined INTEGER NOT NULL,
    forgotten INTEGER NOT NULL,
    medals INTEGER NOT NULL
);
CREATE TABLE step_change (
    step INTEGER NOT NULL,
    position INTEGER NOT NULL,
    action TEXT NOT NULL,
    table_name TEXT NOT NULL,
    row TEXT NOT NULL,
    PRIMARY KEY (step, position)
) WITHOUT ROWID;
CREATE TABLE counter (pokemon INTEGER NOT NULL, definition INTEGER NOT NULL, step INTEGER NOT NULL);

DROP TABLE undo;

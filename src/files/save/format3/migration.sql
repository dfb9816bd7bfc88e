ALTER TABLE encounter ADD COLUMN marks TEXT NOT NULL DEFAULT '';

DROP TABLE step_change;
DROP TABLE step;
CREATE TABLE step (
    number INTEGER PRIMARY KEY,
    undone_by INTEGER,
    last_id INTEGER,
    line TEXT NOT NULL,
    size INTEGER NOT NULL,
    added INTEGER NOT NULL,
    removed INTEGER NOT NULL,
    defined INTEGER NOT NULL,
    forgotten INTEGER NOT NULL,
    medals INTEGER NOT NULL
);
CREATE TABLE step_run (
    step INTEGER NOT NULL,
    last INTEGER NOT NULL,
    changes TEXT NOT NULL,
    PRIMARY KEY (step, last)
);

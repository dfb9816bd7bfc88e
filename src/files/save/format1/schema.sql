CREATE TABLE pokemon (
    id INTEGER PRIMARY KEY,
    folded_name TEXT NOT NULL,
    name TEXT NOT NULL,
    type1 TEXT NOT NULL,
    type2 TEXT,
    total INTEGER NOT NULL,
    hp INTEGER NOT NULL,
    attack INTEGER NOT NULL,
    defense INTEGER NOT NULL,
    spattack INTEGER NOT NULL,
    spdefense INTEGER NOT NULL,
    speed INTEGER NOT NULL,
    details TEXT NOT NULL
);
CREATE INDEX pokemon_by_name ON pokemon (folded_name);
CREATE TABLE definition (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    types TEXT NOT NULL
);
CREATE TABLE medal (type TEXT NOT NULL, tier TEXT NOT NULL);
CREATE TABLE encounter (rules TEXT NOT NULL, species TEXT NOT NULL, level REAL NOT NULL);
CREATE TABLE undo (
    step INTEGER PRIMARY KEY,
    action TEXT NOT NULL,
    table_name TEXT NOT NULL,
    row TEXT NOT NULL
);

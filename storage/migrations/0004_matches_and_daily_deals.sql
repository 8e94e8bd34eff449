-- A match's deals and scores are in its table's document. These rows find it, once it has ended.
CREATE TABLE match_results (
    person_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    group_id INTEGER NOT NULL,
    rank INTEGER NOT NULL,
    PRIMARY KEY (person_id, table_id)
) WITHOUT ROWID;
CREATE INDEX matches_by_group ON match_results (group_id, table_id);

-- A row is made when someone first starts a group's daily deals that day.
CREATE TABLE days (
    id INTEGER PRIMARY KEY,
    group_id INTEGER NOT NULL,
    date TEXT NOT NULL, -- in the group's time zone
    ends_at REAL NOT NULL,
    records TEXT NOT NULL, -- each deal, up to its first lead
    par INTEGER, -- what the hard player scores, once that is worked out
    stage TEXT NOT NULL, -- 'open', 'ended', and 'told' once nothing is left to do
    UNIQUE (group_id, date)
);
CREATE INDEX unfinished_days ON days (id) WHERE stage != 'told';

CREATE TABLE day_entries (
    day_id INTEGER NOT NULL,
    person_id INTEGER NOT NULL,
    deals INTEGER NOT NULL DEFAULT 0,
    points INTEGER NOT NULL DEFAULT 0,
    streak_before INTEGER NOT NULL,
    PRIMARY KEY (day_id, person_id)
) WITHOUT ROWID;
CREATE INDEX entries_by_person ON day_entries (person_id);

-- Who has had their try, as keyed hashes that outlive an erasure but not the day.
CREATE TABLE day_tries (
    day_id INTEGER NOT NULL,
    mark BLOB NOT NULL,
    PRIMARY KEY (day_id, mark)
) WITHOUT ROWID;

-- Who has asked for the daily deals in which group.
CREATE TABLE day_players (
    person_id INTEGER NOT NULL,
    group_id INTEGER NOT NULL,
    PRIMARY KEY (person_id, group_id)
) WITHOUT ROWID;

ALTER TABLE deals ADD COLUMN day_id INTEGER;

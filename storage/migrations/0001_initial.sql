-- People and groups have ids of our own. Erasing a person or following a group to its new
-- chat then changes one row, and no history.
CREATE TABLE people (
    id INTEGER PRIMARY KEY,
    telegram_id INTEGER UNIQUE, -- null once erased
    document TEXT NOT NULL
);

CREATE TABLE groups (
    id INTEGER PRIMARY KEY,
    chat_id INTEGER NOT NULL UNIQUE,
    former_chat_id INTEGER UNIQUE,
    document TEXT NOT NULL
);

CREATE TABLE subscriptions (
    group_id INTEGER NOT NULL,
    person_id INTEGER NOT NULL,
    due INTEGER NOT NULL DEFAULT 0, -- a table has opened, and the message is owed
    PRIMARY KEY (group_id, person_id)
) WITHOUT ROWID;

CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    group_id INTEGER, -- null for practice
    live INTEGER NOT NULL, -- open, or closed with messages still to deliver
    document TEXT NOT NULL
);
CREATE INDEX live_tables ON tables (id) WHERE live;
CREATE INDEX tables_by_group ON tables (group_id, id);

-- How far each chat has been told about a live table.
CREATE TABLE postings (
    table_id INTEGER NOT NULL,
    reader INTEGER NOT NULL, -- a person, or 0 for the group
    document TEXT NOT NULL,
    PRIMARY KEY (table_id, reader)
) WITHOUT ROWID;

CREATE TABLE deals (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    group_id INTEGER,
    started_at REAL NOT NULL,
    finished_at REAL, -- null while in play, and for good if the table closed first
    owners TEXT NOT NULL, -- by seat: a person, or null for a computer
    setup TEXT NOT NULL, -- a deal record without its moves
    log TEXT, -- [[move, cause, person, time], ...], once the deal has ended
    UNIQUE (table_id, number)
);
CREATE INDEX deals_by_finish ON deals (finished_at) WHERE finished_at IS NOT NULL;
CREATE INDEX deals_by_group ON deals (group_id, id) WHERE finished_at IS NOT NULL;

-- The log of each deal in play. It moves to deals.log when the deal ends, so this stays small.
CREATE TABLE moves (
    table_id INTEGER NOT NULL,
    position INTEGER NOT NULL,
    move TEXT NOT NULL,
    cause TEXT NOT NULL,
    person_id INTEGER,
    made_at REAL NOT NULL,
    PRIMARY KEY (table_id, position)
) WITHOUT ROWID;

CREATE TABLE results (
    deal_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    group_id INTEGER,
    person_id INTEGER,
    season INTEGER NOT NULL,
    day TEXT NOT NULL, -- in the group's time zone
    role TEXT NOT NULL,
    place INTEGER,
    points INTEGER NOT NULL,
    won INTEGER NOT NULL,
    swept INTEGER NOT NULL,
    eggs INTEGER NOT NULL,
    PRIMARY KEY (deal_id, seat)
) WITHOUT ROWID;

-- Sums of results, kept by the trigger below, so that no report reads more as history grows.
CREATE TABLE period_totals (
    group_id INTEGER NOT NULL,
    period TEXT NOT NULL, -- 'all', 's' and a season, a month or a day
    person_id INTEGER NOT NULL,
    deals INTEGER NOT NULL,
    points INTEGER NOT NULL,
    last_deal_id INTEGER NOT NULL,
    PRIMARY KEY (group_id, period, person_id)
) WITHOUT ROWID;

CREATE TABLE role_totals (
    person_id INTEGER NOT NULL,
    group_id INTEGER NOT NULL,
    role TEXT NOT NULL,
    deals INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    points INTEGER NOT NULL,
    sweeps INTEGER NOT NULL,
    eggs INTEGER NOT NULL,
    PRIMARY KEY (person_id, group_id, role)
) WITHOUT ROWID;

CREATE TABLE partner_totals (
    person_id INTEGER NOT NULL,
    group_id INTEGER NOT NULL,
    partner_id INTEGER NOT NULL,
    deals INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (person_id, group_id, partner_id)
) WITHOUT ROWID;

CREATE TRIGGER add_result_to_totals AFTER INSERT ON results
WHEN new.group_id IS NOT NULL AND new.person_id IS NOT NULL
BEGIN
    INSERT INTO period_totals VALUES
        (new.group_id, 'all', new.person_id, 1, new.points, new.deal_id),
        (new.group_id, 's' || new.season, new.person_id, 1, new.points, new.deal_id),
        (new.group_id, substr(new.day, 1, 7), new.person_id, 1, new.points, new.deal_id),
        (new.group_id, new.day, new.person_id, 1, new.points, new.deal_id)
    ON CONFLICT DO UPDATE SET
        deals = deals + 1,
        points = points + excluded.points,
        last_deal_id = max(last_deal_id, excluded.last_deal_id);

    INSERT INTO role_totals
    VALUES (new.person_id, new.group_id, new.role, 1, new.won, new.points, new.swept, new.eggs)
    ON CONFLICT DO UPDATE SET
        deals = deals + 1,
        wins = wins + excluded.wins,
        points = points + excluded.points,
        sweeps = sweeps + excluded.sweeps,
        eggs = eggs + excluded.eggs;

    -- Pairs the new seat, both ways round, with each ally stored before it.
    INSERT INTO partner_totals
    SELECT one.person_id, new.group_id, other.person_id, 1, one.points
    FROM results AS one JOIN results AS other USING (deal_id)
    WHERE deal_id = new.deal_id
        AND new.seat IN (one.seat, other.seat)
        AND one.person_id != other.person_id
        AND (one.role = 'commoner') = (other.role = 'commoner')
    ON CONFLICT DO UPDATE SET deals = deals + 1, points = points + excluded.points;
END;

-- Updates taken from Telegram. Handled ones keep their fingerprint a while, to catch repeats.
CREATE TABLE inbox (
    position INTEGER PRIMARY KEY,
    fingerprint INTEGER NOT NULL,
    payload TEXT -- null once handled
);

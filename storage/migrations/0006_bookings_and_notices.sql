-- A group's planned game, which stays after it is over until the next is booked.
CREATE TABLE bookings (
    group_id INTEGER PRIMARY KEY,
    document TEXT NOT NULL,
    posting TEXT -- the group's message about it
);

-- Private messages that are owed until they are out.
CREATE TABLE notices (
    person_id INTEGER NOT NULL,
    group_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    PRIMARY KEY (person_id, group_id, kind)
) WITHOUT ROWID;

INSERT INTO notices SELECT person_id, group_id, 'opened' FROM subscriptions WHERE due;

-- A subscription now stands, so it keeps the time of its last message.
ALTER TABLE subscriptions DROP COLUMN due;
ALTER TABLE subscriptions ADD COLUMN told_at REAL NOT NULL DEFAULT 0;

-- A table's line and link are in its document. A friends' table has no `group_id`, and its deals,
-- results and sums have the `group_id` 0.

ALTER TABLE results ADD COLUMN drawn INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN claimed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN caught INTEGER NOT NULL DEFAULT 0;
ALTER TABLE role_totals ADD COLUMN draws INTEGER NOT NULL DEFAULT 0;
ALTER TABLE role_totals ADD COLUMN claims INTEGER NOT NULL DEFAULT 0;
ALTER TABLE role_totals ADD COLUMN caught INTEGER NOT NULL DEFAULT 0;

UPDATE results SET drawn = 1
WHERE deal_id IN (SELECT deal_id FROM results GROUP BY deal_id HAVING NOT max(won));

UPDATE role_totals SET draws = counted.draws
FROM (
    SELECT person_id, group_id, role, count(*) AS draws FROM results WHERE drawn GROUP BY 1, 2, 3
) AS counted
WHERE (counted.person_id, counted.group_id, counted.role)
    = (role_totals.person_id, role_totals.group_id, role_totals.role);

DROP TRIGGER add_result_to_totals;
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
    VALUES (
        new.person_id, new.group_id, new.role, 1, new.won, new.points, new.swept, new.eggs,
        new.drawn, new.claimed, new.caught
    )
    ON CONFLICT DO UPDATE SET
        deals = deals + 1,
        wins = wins + excluded.wins,
        points = points + excluded.points,
        sweeps = sweeps + excluded.sweeps,
        eggs = eggs + excluded.eggs,
        draws = draws + excluded.draws,
        claims = claims + excluded.claims,
        caught = caught + excluded.caught;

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

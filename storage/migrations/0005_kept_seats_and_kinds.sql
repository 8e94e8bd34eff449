-- In a rematch's lobby, a seat whose player has not said yes is marked as only kept for them.
UPDATE tables SET document = json_set(document, '$.seats', (
    SELECT json_group_array(json(iif(
        json_extract(seat.value, '$.player') NOT IN
            (SELECT value FROM json_each(document, '$.match.ready'))
            AND json_extract(seat.value, '$.player') IS NOT NULL,
        json_set(seat.value, '$.presence', 'kept'),
        seat.value
    )))
    FROM json_each(document, '$.seats') AS seat
))
WHERE live AND json_valid(document) AND json_extract(document, '$.deals') = 0
    AND json_extract(document, '$.match.follows') IS NOT NULL;

-- Schema 4 gave a result to someone who had erased their data before the match ended.
DELETE FROM match_results WHERE person_id IN (SELECT id FROM people WHERE telegram_id IS NULL);

-- A table's document names its kind. One that does not is a group's.
UPDATE tables SET document = json_set(
    document, '$.kind', iif(json_extract(document, '$.daily') IS NULL, 'practice', 'daily')
) WHERE group_id IS NULL AND json_valid(document);

-- The table's settings as the deal began. Null for a deal that ended before they were kept.
ALTER TABLE deals ADD COLUMN settings TEXT;

-- Schema 1 called a table's settings its "manners".
UPDATE groups SET document = json_remove(
    json_set(document, '$.settings', json(json_extract(document, '$.manners'))), '$.manners'
) WHERE json_valid(document) AND json_type(document, '$.manners') = 'object';

UPDATE tables SET document = json_remove(
    json_set(document, '$.settings', json(json_extract(document, '$.manners'))), '$.manners'
) WHERE json_valid(document) AND json_type(document, '$.manners') = 'object';

UPDATE deals SET settings = (
    SELECT json_extract(document, '$.settings') FROM tables WHERE tables.id = table_id
) WHERE log IS NULL AND table_id IN (SELECT id FROM tables WHERE live AND json_valid(document));

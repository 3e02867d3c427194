-- The schema of migration 3, which gives every row to a vault. migrate_vaults.go runs it, and then fills in the new columns.

CREATE TABLE vaults (
    id           BIGINT PRIMARY KEY,
    identity     TEXT   NOT NULL DEFAULT '',
    revision     BIGINT NOT NULL DEFAULT 0,
    announced    BIGINT NOT NULL DEFAULT -1,
    driver       TEXT   NOT NULL DEFAULT '',
    driver_until BIGINT NOT NULL DEFAULT 0,
    chain        TEXT   NOT NULL DEFAULT '{}',
    counters     TEXT   NOT NULL DEFAULT '{}',
    strays       TEXT   NOT NULL DEFAULT '[]'
);
INSERT INTO vaults (id, identity, revision, chain) SELECT 1, identity, revision, chain FROM books;
DROP TABLE books;
DROP TABLE authorizations;

-- The keys of these are random, or hashes that cover the vault.
ALTER TABLE intents ADD COLUMN vault BIGINT NOT NULL DEFAULT 1;
ALTER TABLE conversations ADD COLUMN vault BIGINT NOT NULL DEFAULT 1;
ALTER TABLE proofs ADD COLUMN vault BIGINT NOT NULL DEFAULT 1;
ALTER TABLE tokens ADD COLUMN vault BIGINT NOT NULL DEFAULT 1;

DROP INDEX sessions_by_agent;
DROP INDEX sessions_watched;
ALTER TABLE sessions RENAME COLUMN watched TO live;
ALTER TABLE sessions ADD COLUMN vault BIGINT NOT NULL DEFAULT 1;
ALTER TABLE sessions ADD COLUMN asset TEXT NOT NULL DEFAULT '';
ALTER TABLE sessions ADD COLUMN opened BIGINT NOT NULL DEFAULT 0;
CREATE INDEX sessions_by_agent ON sessions (vault, agent, asset, opened, position, intent_hash);
CREATE INDEX sessions_live ON sessions (vault, live, agent);

DROP INDEX batches_by_stage;
DROP INDEX batches_unproved;
ALTER TABLE batches RENAME COLUMN stage TO state;
ALTER TABLE batches ADD COLUMN vault BIGINT NOT NULL DEFAULT 1;
ALTER TABLE batches ADD COLUMN prove_by BIGINT NOT NULL DEFAULT 0;
CREATE INDEX batches_by_state ON batches (vault, state, lane, sequence);
CREATE INDEX batches_to_prove ON batches (vault, unproved, position) WHERE unproved > 0;

-- migrate_vaults.go moves the rows of these two, and drops them.
DROP INDEX actions_by_revision;
DROP INDEX actions_by_agent;
DROP INDEX actions_by_state;
DROP INDEX actions_by_hash;
ALTER TABLE actions RENAME TO old_actions;
CREATE INDEX old_actions_by_revision ON old_actions (revision);
DROP INDEX settlements_by_nonce;
DROP INDEX settlements_by_block;
ALTER TABLE settlements RENAME TO old_settlements;

CREATE TABLE actions (
    vault       BIGINT NOT NULL,
    id          TEXT   NOT NULL CONSTRAINT actions_by_id PRIMARY KEY,
    revision    BIGINT NOT NULL,
    position    BIGINT NOT NULL,
    agent       TEXT   NOT NULL,
    intent_hash TEXT   NOT NULL,
    state       TEXT   NOT NULL, -- as the API shows it
    work        TEXT   NOT NULL,
    ref         TEXT   NOT NULL,
    loose_ref   TEXT   NOT NULL,
    reference   TEXT   NOT NULL,
    target      TEXT   NOT NULL,
    name        TEXT   NOT NULL,
    spends      TEXT   NOT NULL,
    deadline    BIGINT NOT NULL,
    action_hash TEXT   NOT NULL,
    body        TEXT   NOT NULL
);
CREATE UNIQUE INDEX actions_by_revision ON actions (vault, revision);
CREATE INDEX actions_by_agent ON actions (vault, agent, revision);
CREATE INDEX actions_by_state ON actions (vault, state, revision);
CREATE INDEX actions_by_work ON actions (vault, work, intent_hash, position, deadline);
CREATE INDEX actions_by_hash ON actions (vault, action_hash);
CREATE INDEX actions_by_ref ON actions (vault, ref, spends, intent_hash, name);
CREATE INDEX actions_by_loose_ref_and_target ON actions (vault, loose_ref, target);
CREATE INDEX actions_by_loose_ref_and_name ON actions (vault, loose_ref, name);
CREATE INDEX actions_by_reference ON actions (vault, reference, target);

-- The log of actions. Nothing updates or deletes a row of it.
CREATE TABLE changes (
    vault      BIGINT NOT NULL,
    revision   BIGINT NOT NULL,
    action_id  TEXT   NOT NULL,
    made       BIGINT NOT NULL,
    event      TEXT   NOT NULL,
    from_state TEXT   NOT NULL,
    to_state   TEXT   NOT NULL,
    message    TEXT   NOT NULL, -- as JSON, since PostgreSQL refuses some characters
    PRIMARY KEY (vault, revision)
);

-- A copy of all the vault's ActionSettled events, whoever caused them.
CREATE TABLE settlements (
    vault     BIGINT NOT NULL,
    position  BIGINT NOT NULL,
    lane      TEXT   NOT NULL,
    sequence  BIGINT NOT NULL,
    block     BIGINT NOT NULL,
    reference TEXT   NOT NULL,
    target    TEXT   NOT NULL,
    payee     TEXT   NOT NULL,
    origin    BIGINT NOT NULL,
    body      TEXT   NOT NULL,
    CONSTRAINT settlements_by_position PRIMARY KEY (vault, position)
);
CREATE UNIQUE INDEX settlements_by_nonce ON settlements (vault, lane, sequence);
CREATE INDEX settlements_by_block ON settlements (vault, block, position);
CREATE INDEX settlements_by_target ON settlements (vault, reference, target);
CREATE INDEX settlements_by_payee ON settlements (vault, reference, payee);
CREATE INDEX settlements_foreign ON settlements (vault, reference) WHERE origin > 0;
CREATE INDEX settlements_unreadable ON settlements (vault, target) WHERE origin = 2;

CREATE TABLE blocks (vault BIGINT NOT NULL, address TEXT NOT NULL, blocked BIGINT NOT NULL, changed BIGINT NOT NULL, PRIMARY KEY (vault, address));
INSERT INTO blocks SELECT 1, address, 1, 0 FROM blocked;
DROP TABLE blocked;

CREATE TABLE new_texts (vault BIGINT NOT NULL, digest TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (vault, digest));
INSERT INTO new_texts SELECT 1, digest, body FROM texts;
DROP TABLE texts;
ALTER TABLE new_texts RENAME TO texts;

CREATE TABLE new_request_keys (vault BIGINT NOT NULL, agent TEXT NOT NULL, request_key TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (vault, agent, request_key));
INSERT INTO new_request_keys SELECT 1, agent, request_key, body FROM request_keys;
DROP TABLE request_keys;
ALTER TABLE new_request_keys RENAME TO request_keys;

CREATE TABLE new_purchases (vault BIGINT NOT NULL, request TEXT NOT NULL, action_id TEXT NOT NULL, PRIMARY KEY (vault, request));
INSERT INTO new_purchases SELECT 1, request, action_id FROM purchases;
DROP TABLE purchases;
ALTER TABLE new_purchases RENAME TO purchases;

CREATE TABLE new_observations (vault BIGINT NOT NULL, agent TEXT NOT NULL, position BIGINT NOT NULL, size BIGINT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (vault, agent, position));
INSERT INTO new_observations SELECT 1, agent, position, size, body FROM observations;
DROP TABLE observations;
ALTER TABLE new_observations RENAME TO observations;

-- The same SQL runs on SQLite and PostgreSQL. A row is a JSON body; the other columns are for finding it.

-- +goose Up
CREATE TABLE books (
    revision     BIGINT NOT NULL,
    identity     TEXT   NOT NULL,
    chain        TEXT   NOT NULL,
    driver       TEXT   NOT NULL,
    driver_until BIGINT NOT NULL
);
INSERT INTO books VALUES (0, '', '{}', '', 0);

CREATE TABLE intents (intent_hash TEXT PRIMARY KEY, body TEXT NOT NULL);

CREATE TABLE sessions (
    intent_hash TEXT PRIMARY KEY,
    position    BIGINT NOT NULL,
    agent       TEXT   NOT NULL,
    watched     BIGINT NOT NULL,
    body        TEXT   NOT NULL
);
CREATE INDEX sessions_by_agent ON sessions (agent, position);
CREATE INDEX sessions_watched ON sessions (watched);

CREATE TABLE actions (
    id          TEXT PRIMARY KEY,
    revision    BIGINT NOT NULL,
    position    BIGINT NOT NULL,
    agent       TEXT   NOT NULL,
    intent_hash TEXT   NOT NULL,
    lineage     TEXT   NOT NULL,
    state       TEXT   NOT NULL,
    stage       TEXT   NOT NULL,
    ref         TEXT   NOT NULL,
    target      TEXT   NOT NULL,
    name        TEXT   NOT NULL,
    spends      TEXT   NOT NULL,
    consent     BIGINT NOT NULL,
    deadline    BIGINT NOT NULL,
    action_hash TEXT   NOT NULL,
    body        TEXT   NOT NULL
);
CREATE UNIQUE INDEX actions_by_revision ON actions (revision);
CREATE INDEX actions_by_agent ON actions (agent, revision);
CREATE INDEX actions_by_state ON actions (state, revision);
CREATE INDEX actions_by_stage ON actions (stage, intent_hash, position);
CREATE INDEX actions_by_ref_and_target ON actions (ref, target);
CREATE INDEX actions_by_ref_and_name ON actions (ref, name);
CREATE INDEX actions_by_hash ON actions (action_hash);

CREATE TABLE conversations (action_id TEXT PRIMARY KEY, body TEXT NOT NULL);

CREATE TABLE texts (digest TEXT PRIMARY KEY, body TEXT NOT NULL);

CREATE TABLE request_keys (
    agent       TEXT NOT NULL,
    request_key TEXT NOT NULL,
    body        TEXT NOT NULL,
    PRIMARY KEY (agent, request_key)
);

CREATE TABLE batches (
    id       TEXT PRIMARY KEY,
    position BIGINT NOT NULL,
    stage    TEXT   NOT NULL,
    unproved BIGINT NOT NULL,
    lane     TEXT   NOT NULL,
    sequence BIGINT NOT NULL,
    body     TEXT   NOT NULL
);
CREATE INDEX batches_by_stage ON batches (stage, lane, sequence);
CREATE INDEX batches_unproved ON batches (unproved);

CREATE TABLE proofs (batch_id TEXT PRIMARY KEY, body TEXT NOT NULL);

CREATE TABLE settlements (
    position BIGINT PRIMARY KEY,
    lane     TEXT   NOT NULL,
    sequence BIGINT NOT NULL,
    block    BIGINT NOT NULL,
    done_ref TEXT   NOT NULL,
    body     TEXT   NOT NULL
);
CREATE UNIQUE INDEX settlements_by_nonce ON settlements (lane, sequence);
CREATE INDEX settlements_by_block ON settlements (block);
CREATE INDEX settlements_by_ref ON settlements (done_ref);

CREATE TABLE tokens (digest TEXT PRIMARY KEY, body TEXT NOT NULL);

CREATE TABLE blocked (address TEXT PRIMARY KEY);

CREATE TABLE observations (position BIGINT PRIMARY KEY, agent TEXT NOT NULL, size BIGINT NOT NULL, body TEXT NOT NULL);
CREATE INDEX observations_by_agent ON observations (agent, position);

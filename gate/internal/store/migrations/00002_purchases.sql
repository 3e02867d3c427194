-- +goose Up
-- The latest x402 payment for each request.
CREATE TABLE purchases (request TEXT PRIMARY KEY, action_id TEXT NOT NULL);

-- The x402 payments that are settled, and neither collected nor refunded.
CREATE TABLE authorizations (action_id TEXT PRIMARY KEY, deadline BIGINT NOT NULL);
CREATE INDEX authorizations_by_deadline ON authorizations (deadline);

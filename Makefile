# npm's own wrapper exits 0 when a Solidity test fails, so this is the real binary.
FORGE = node_modules/@foundry-rs/forge-$(shell go env GOHOSTOS)-$(shell go env GOHOSTARCH)/bin/forge
SOLIDITY = contracts test/contracts examples/solidity/src examples/solidity/test

.PHONY: test tools generate lint chaos dist

test: tools
	$(FORGE) test
	go test -timeout 30m ./...

tools: node_modules/.package-lock.json

node_modules/.package-lock.json: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
	chmod +x node_modules/@foundry-rs/*/bin/*

generate: tools
	go run ./cmd/generate

# forge lint gets its own folders: it writes artifacts with no bytecode, which a later build would take as current.
lint: tools
	go vet ./...
	golangci-lint run
	$(FORGE) fmt --check $(SOLIDITY)
	FOUNDRY_OUT=cache/lint/out FOUNDRY_CACHE_PATH=cache/lint $(FORGE) lint -D warnings $(SOLIDITY)

chaos: tools
	scripts/with-postgres go test ./cmd/niyam/test/service -run Chaos -v -timeout 2h -payments 1000

dist:
	scripts/dist

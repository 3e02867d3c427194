version: "2"
linters:
  default: standard
  enable: [bodyclose, depguard, errorlint, gocritic, misspell, nilerr, revive, rowserrcheck, unconvert, unparam]
  exclusions:
    presets: [std-error-handling]
    paths: [node_modules]
    rules:
      - path: _test\.go
        linters: [depguard]
  settings:
    # Who may import whom; docs/development.md gives the reasons. A top-level folder may import only those listed before it.
    depguard:
      rules:
        protocol:
          files: ["${base-path}/protocol/**"]
          list-mode: lax
          deny: &ours [{pkg: github.com/niyam-ai/niyam/, desc: "see the table in docs/development.md"}]
          allow:
            - github.com/niyam-ai/niyam/protocol
        bindings:
          files: ["${base-path}/bindings/**"]
          list-mode: lax
          deny: *ours
        internal:
          files: ["${base-path}/internal/**"]
          list-mode: lax
          deny: *ours
          allow:
            - github.com/niyam-ai/niyam/protocol
            - github.com/niyam-ai/niyam/bindings
            - github.com/niyam-ai/niyam/internal
        policy:
          files: ["${base-path}/policy/**"]
          list-mode: lax
          deny: *ours
          allow:
            - github.com/niyam-ai/niyam/protocol
            - github.com/niyam-ai/niyam/policy
        judge:
          files: ["${base-path}/judge/**"]
          list-mode: lax
          deny: *ours
          allow:
            - github.com/niyam-ai/niyam/protocol
            - github.com/niyam-ai/niyam/judge
        circuits:
          files: ["${base-path}/circuits/**"]
          list-mode: lax
          deny: *ours
          allow:
            - github.com/niyam-ai/niyam/protocol
            - github.com/niyam-ai/niyam/policy
            - github.com/niyam-ai/niyam/judge
            - github.com/niyam-ai/niyam/circuits
            - github.com/niyam-ai/niyam/internal/bounded
            - github.com/niyam-ai/niyam/internal/jsonfile
        relayer:
          files: ["${base-path}/relayer/**"]
          list-mode: lax
          deny: *ours
          allow:
            - github.com/niyam-ai/niyam/protocol
            - github.com/niyam-ai/niyam/bindings
            - github.com/niyam-ai/niyam/internal/chain
            - github.com/niyam-ai/niyam/relayer
        audit:
          files: ["${base-path}/audit/**"]
          list-mode: lax
          deny: *ours
          allow:
            - github.com/niyam-ai/niyam/protocol
            - github.com/niyam-ai/niyam/bindings
            - github.com/niyam-ai/niyam/internal
            - github.com/niyam-ai/niyam/policy
            - github.com/niyam-ai/niyam/judge
            - github.com/niyam-ai/niyam/circuits
            - github.com/niyam-ai/niyam/audit
        # gate/api is the one exception to that order.
        client:
          files: ["${base-path}/client/**"]
          list-mode: lax
          deny: *ours
          allow:
            - github.com/niyam-ai/niyam/protocol
            - github.com/niyam-ai/niyam/gate/api
        gate:
          files: ["${base-path}/gate/**"]
          list-mode: lax
          deny: *ours
          allow:
            - github.com/niyam-ai/niyam/protocol
            - github.com/niyam-ai/niyam/internal
            - github.com/niyam-ai/niyam/policy
            - github.com/niyam-ai/niyam/judge
            - github.com/niyam-ai/niyam/circuits
            - github.com/niyam-ai/niyam/relayer
            - github.com/niyam-ai/niyam/audit
            - github.com/niyam-ai/niyam/client
            - github.com/niyam-ai/niyam/gate
        # What runs beside an agent talks to a gate, and never holds one.
        guard:
          files: ["${base-path}/guard/**", "${base-path}/gate/guard/**", "${base-path}/gate/x402/**"]
          list-mode: lax
          deny: *ours
          allow:
            - github.com/niyam-ai/niyam/protocol
            - github.com/niyam-ai/niyam/internal
            - github.com/niyam-ai/niyam/policy
            - github.com/niyam-ai/niyam/judge
            - github.com/niyam-ai/niyam/circuits
            - github.com/niyam-ai/niyam/client
            - github.com/niyam-ai/niyam/gate/api
            - github.com/niyam-ai/niyam/gate/guard
            - github.com/niyam-ai/niyam/gate/x402
            - github.com/niyam-ai/niyam/guard
        verify:
          files: ["${base-path}/circuits/verify/**"]
          list-mode: lax
          deny: *ours
          allow:
            - github.com/niyam-ai/niyam/protocol
        api:
          files: ["${base-path}/gate/api/**"]
          list-mode: lax
          deny: *ours
          allow:
            - github.com/niyam-ai/niyam/protocol
        action:
          files: ["${base-path}/gate/internal/action/**"]
          list-mode: lax
          deny: *ours
          allow:
            - github.com/niyam-ai/niyam/protocol
            - github.com/niyam-ai/niyam/internal/chain
            - github.com/niyam-ai/niyam/gate/api
        gate-core:
          files: ["${base-path}/gate/internal/{action,books,intake,settle}/**"]
          list-mode: lax
          deny:
            - {pkg: net/http, desc: &core "the core knows no HTTP, SQL or shell"}
            - {pkg: database/sql, desc: *core}
            - {pkg: github.com/niyam-ai/niyam/client, desc: *core}
            - {pkg: github.com/niyam-ai/niyam/gate/internal/server, desc: *core}
            - {pkg: github.com/niyam-ai/niyam/gate/internal/store, desc: *core}
            - {pkg: github.com/niyam-ai/niyam/gate/internal/builtin, desc: *core}
            - {pkg: github.com/niyam-ai/niyam/internal/readonly, desc: *core}
        cmd:
          files: ["${base-path}/cmd/niyam/*.go"]
          list-mode: lax
          deny:
            - {pkg: github.com/niyam-ai/niyam/bindings, desc: &no-logic the command line holds no logic}
            - {pkg: github.com/consensys/, desc: *no-logic}
            - {pkg: database/sql, desc: *no-logic}
        tests-only:
          files: ["$all", "!${base-path}/cmd/niyam/internal/testkit/**"]
          list-mode: lax
          deny:
            - {pkg: github.com/niyam-ai/niyam/cmd/niyam/internal/testkit, desc: it is for tests}
            - {pkg: github.com/niyam-ai/niyam/internal/testenv, desc: it is for tests}
        opa:
          files: ["$all", "!${base-path}/policy/rego/**"]
          list-mode: lax
          deny: [{pkg: github.com/open-policy-agent/opa, desc: only policy/rego imports OPA}]
formatters:
  enable: [gofmt, goimports]
  exclusions:
    paths: [node_modules]

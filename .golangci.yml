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
    # Who may import whom; docs/development.md gives the reasons.
    depguard:
      rules:
        protocol:
          files: ["${base-path}/protocol/**"]
          list-mode: lax
          deny: &ours [{pkg: github.com/niyam-ai/niyam/, desc: "see the table in docs/development.md"}]
          allow: [github.com/niyam-ai/niyam/protocol]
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
            - github.com/niyam-ai/niyam/internal/jsonfile
        verify:
          files: ["${base-path}/circuits/verify/**"]
          list-mode: lax
          deny: *ours
          allow: [github.com/niyam-ai/niyam/protocol]
        bindings:
          files: ["${base-path}/bindings/**"]
          list-mode: lax
          deny: *ours
        relayer:
          files: ["${base-path}/relayer/**"]
          list-mode: lax
          deny: *ours
          allow:
            - github.com/niyam-ai/niyam/protocol
            - github.com/niyam-ai/niyam/bindings
            - github.com/niyam-ai/niyam/relayer
            - github.com/niyam-ai/niyam/internal/chain
        gate:
          files: ["${base-path}/gate/**"]
          list-mode: lax
          deny: *ours
          allow:
            - github.com/niyam-ai/niyam/protocol
            - github.com/niyam-ai/niyam/policy
            - github.com/niyam-ai/niyam/judge
            - github.com/niyam-ai/niyam/circuits
            - github.com/niyam-ai/niyam/bindings
            - github.com/niyam-ai/niyam/relayer
            - github.com/niyam-ai/niyam/gate
            - github.com/niyam-ai/niyam/client
            - github.com/niyam-ai/niyam/internal/chain
            - github.com/niyam-ai/niyam/internal/jsonfile
            - github.com/niyam-ai/niyam/internal/secret
            - github.com/niyam-ai/niyam/internal/store
            - github.com/niyam-ai/niyam/internal/visible
            - github.com/niyam-ai/niyam/internal/webserver
        gate-core:
          files: ["${base-path}/gate/*.go"]
          list-mode: lax
          deny:
            - {pkg: github.com/niyam-ai/niyam/gate/, desc: the core does not know the ways in}
            - {pkg: github.com/niyam-ai/niyam/client, desc: the core does not know the ways in}
          allow: [github.com/niyam-ai/niyam/gate/api, github.com/niyam-ai/niyam/guard/shell/readonly]
        api:
          files: ["${base-path}/gate/api/**"]
          list-mode: lax
          deny: *ours
          allow: [github.com/niyam-ai/niyam/protocol]
        client:
          files: ["${base-path}/client/**"]
          list-mode: lax
          deny: *ours
          allow:
            - github.com/niyam-ai/niyam/protocol
            - github.com/niyam-ai/niyam/gate/api
        audit:
          files: ["${base-path}/audit/**"]
          list-mode: lax
          deny: *ours
          allow:
            - github.com/niyam-ai/niyam/protocol
            - github.com/niyam-ai/niyam/policy
            - github.com/niyam-ai/niyam/judge
            - github.com/niyam-ai/niyam/circuits
            - github.com/niyam-ai/niyam/bindings
            - github.com/niyam-ai/niyam/audit
            - github.com/niyam-ai/niyam/internal/chain
            - github.com/niyam-ai/niyam/internal/jsonfile
            - github.com/niyam-ai/niyam/internal/visible
        # Through these, the circuits, the relayer or an audit could otherwise reach what they may not import.
        shared-plumbing:
          files: ["${base-path}/internal/chain/**", "${base-path}/internal/jsonfile/**", "${base-path}/internal/visible/**"]
          list-mode: lax
          deny: *ours
          allow:
            - github.com/niyam-ai/niyam/protocol
            - github.com/niyam-ai/niyam/bindings
        cmd:
          files: ["${base-path}/cmd/**"]
          list-mode: lax
          deny:
            - {pkg: github.com/niyam-ai/niyam/bindings, desc: &no-logic the command line holds no logic}
            - {pkg: github.com/consensys/, desc: *no-logic}
            - {pkg: database/sql, desc: *no-logic}
        testkit:
          files: ["$all", "!${base-path}/internal/testkit/**"]
          list-mode: lax
          deny: [{pkg: github.com/niyam-ai/niyam/internal/testkit, desc: it is for tests}]
        opa:
          files: ["$all", "!${base-path}/policy/rego/**"]
          list-mode: lax
          deny: [{pkg: github.com/open-policy-agent/opa, desc: only policy/rego imports OPA}]
formatters:
  enable: [gofmt, goimports]
  exclusions:
    paths: [node_modules]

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
          files: ["**/protocol/**"]
          list-mode: lax
          allow: [github.com/niyam-ai/niyam/protocol]
          deny: [{pkg: github.com/niyam-ai/niyam/}]
        policy:
          files: ["**/policy/**"]
          list-mode: lax
          allow: [github.com/niyam-ai/niyam/protocol, github.com/niyam-ai/niyam/policy]
          deny: [{pkg: github.com/niyam-ai/niyam/}]
        judge:
          files: ["**/judge/**"]
          list-mode: lax
          allow: [github.com/niyam-ai/niyam/protocol, github.com/niyam-ai/niyam/judge]
          deny: [{pkg: github.com/niyam-ai/niyam/}]
        circuits:
          files: ["**/circuits/**"]
          list-mode: lax
          allow:
            - github.com/niyam-ai/niyam/protocol
            - github.com/niyam-ai/niyam/policy
            - github.com/niyam-ai/niyam/judge
            - github.com/niyam-ai/niyam/circuits
            - github.com/niyam-ai/niyam/internal/jsonfile
          deny: [{pkg: github.com/niyam-ai/niyam/}]
        verify:
          files: ["**/circuits/verify/**"]
          list-mode: lax
          allow: [github.com/niyam-ai/niyam/protocol]
          deny: [{pkg: github.com/niyam-ai/niyam/}]
        relayer:
          files: ["**/relayer/**"]
          list-mode: lax
          allow:
            - github.com/niyam-ai/niyam/protocol
            - github.com/niyam-ai/niyam/bindings
            - github.com/niyam-ai/niyam/relayer
            - github.com/niyam-ai/niyam/internal/chain
          deny: [{pkg: github.com/niyam-ai/niyam/}]
        audit:
          files: ["**/audit/**"]
          list-mode: lax
          deny: [{pkg: github.com/niyam-ai/niyam/gate}, {pkg: github.com/niyam-ai/niyam/relayer}]
        opa:
          files: ["$all", "!**/policy/rego/**"]
          list-mode: lax
          deny: [{pkg: github.com/open-policy-agent/opa}]
formatters:
  enable: [gofmt, goimports]
  exclusions:
    paths: [node_modules]

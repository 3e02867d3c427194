package review

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/policy/internal/english"
	"github.com/niyam-ai/niyam/protocol"
)

// page lays a report out as headed sections of indented lines.
type page struct {
	*Report
	text strings.Builder
}

func (p *page) heading(format string, args ...any) { fmt.Fprintf(&p.text, "\n"+format+"\n", args...) }

func (p *page) line(format string, args ...any) {
	fmt.Fprintf(&p.text, "  %s\n", strings.ReplaceAll(fmt.Sprintf(format, args...), "\n", "\n  "))
}

func (p *page) money(amount protocol.Decimal) string { return string(amount) + " " + p.Asset }

func (r *Report) String() string {
	p := &page{Report: r}
	p.session()
	p.payees()
	p.rules()
	if p.Asset != "" {
		p.stolenKey()
	}
	p.seal()
	p.warnings()
	p.cases()
	return strings.TrimSpace(p.text.String())
}

func (p *page) session() {
	p.heading("%s", p.Purpose)
	period := "until " + p.Expires.String()
	if p.Starts != 0 {
		period = "from " + p.Starts.String() + " " + period
	}
	if p.Asset == "" {
		p.line("Guards tools %s, and spends nothing. Hours and days are at UTC%s.", period, p.UTCOffset)
	} else {
		p.line("Spends %s %s. Hours and days are at UTC%s.", p.Asset, period, p.UTCOffset)
		p.line("At most %s in all, %s a day, and %s a day without approval.", p.money(p.Limits.Total), p.money(p.Limits.PerDay), p.money(p.Limits.PerDayUnapproved))
	}
	if p.Approver == (protocol.Address{}) {
		p.line("There is no approver: what would need one is denied.")
	} else {
		p.line("The approver is %s.", common.Address(p.Approver))
	}
	if p.PublicRefs {
		p.line("References, such as invoice numbers, are public on the chain.")
	}
}

func (p *page) payees() {
	for i, payee := range p.Payees {
		if i == 0 || payee.List != p.Payees[i-1].List {
			p.heading("The list %q", payee.List)
		}
		p.line("%s: %s", payee.Name, payee.value(p.Asset))
	}
}

func (p *page) rules() {
	p.heading("Rules (the first that matches decides; %d of %d boxes used)", p.Boxes, protocol.MaxBoxes)
	whole, rest := "For the vault to enforce", "the rest is for the vault to enforce"
	if p.Sealed.isCurrent() && p.Sealed.OnChain.isSound() {
		whole, rest = "Enforced by the vault", "the vault enforces the rest"
	}
	for i, rule := range p.Rules {
		p.line("%d. %s: %s", i+1, rule.ID, rule.Text)
		switch {
		case rule.EnforcedBy != ByGate && rule.everyTool:
			p.line("   %s for its own tools, and the gate only for others.", whole)
		case rule.EnforcedBy != ByGate:
			p.line("   %s.", whole)
		case rule.GateOnly[0] == "tool":
			p.line("   Enforced by the gate only: this tool never reaches the vault.")
		default:
			p.line("   Enforced by the gate only for %s; %s.", english.And(rule.GateOnly), rest)
		}
	}
	p.line("Anything else is denied. What the Judge flags needs approval, unless its rule names that label.")
	if slices.ContainsFunc(p.Payees, func(payee Payee) bool { return payee.AtMost != "" }) {
		p.line("A rule that allows or asks matches a listed payee only up to that payee's own cap.")
	}
}

func (p *page) stolenKey() {
	e := &p.StolenKey
	p.heading("The worst that a stolen session key could do, until the owner pauses or revokes")
	if p.Sealed.isCurrent() && !p.Sealed.OnChain.isSound() {
		p.line("This holds only if the vault and the model are sound, which was not verified; see the warnings.")
	}
	if e.Days == 0 {
		p.line("How much: nothing without approval.")
	} else {
		p.line("How much: %s without approval, over %s.", p.money(e.UntilExpiry), english.Count(int(e.Days), "calendar day"))
		p.line("How fast: %s at once and %s a day, so %s in the minutes around midnight (UTC%s).",
			p.money(e.AtOnce), p.money(e.PerDay), p.money(e.AroundMidnight), p.UTCOffset)
	}
	for _, reach := range e.Reach {
		p.line("%s (rule %q).", p.describeReach(reach), reach.Rule)
	}
	if slices.ContainsFunc(e.Reach, func(reach Reach) bool { return reach.Kind == protocol.KindCall }) {
		p.line("A call can also move what the session already holds in that contract; the limits do not count that.")
	}
	if e.PerDayWithConsent != "" {
		p.line("If the approver were tricked into signing: %s a day, wherever a rule allows or asks.", p.money(e.PerDayWithConsent))
	}
	p.line("The Judge, blocked addresses and gate-only conditions would not stop it. It could act up to %.0f minutes after a rule's hours end.", protocol.MaxLifetime.Minutes())
}

func (p *page) describeReach(reach Reach) string {
	to := english.And(reach.To)
	switch reach.Kind {
	case protocol.KindPay:
		return fmt.Sprintf("To whom:  %s, up to %s at once", cmp.Or(to, "ANY ADDRESS"), p.money(reach.AtOnce))
	case protocol.KindCall:
		return fmt.Sprintf("Calls:    %s, with up to %s at once", cmp.Or(to, "ANY CONTRACT"), p.money(reach.AtOnce))
	case protocol.KindX402:
		return fmt.Sprintf("By x402:  %s, up to %s at once, whatever the host", cmp.Or(to, "ANY ADDRESS"), p.money(reach.AtOnce))
	case protocol.KindTrigger:
		return "It could fire triggers"
	}
	return "It could make delegates, which share these limits"
}

func (p *page) seal() {
	s := p.Sealed
	if s == nil {
		return
	}
	p.heading("Sealed version (its root and hashes were recomputed, and are right)")
	p.line("IntentHash   %s", s.IntentHash)
	p.line("Policy root  %s", s.PolicyRoot)
	p.line("Model        %s", s.Model)
	p.line("Vault        %s on chain %d", s.Domain.Vault, s.Domain.ChainID)
	p.line("Asset        %s at %s, with %d decimals", s.Asset.Symbol, s.Asset.Address, s.Asset.Decimals)
	p.line("Session key  %s", s.SessionKey)
	if s.OnChain.CodeChecked {
		p.line("Owner        %s", s.OnChain.Owner)
		p.line("The code of the vault, its registry and the model's verifiers is this release's.")
	}
	if len(s.Changes) == 0 {
		p.line("Nothing has changed since.")
		return
	}
	p.heading("%s since, not in force until the intent is sealed and opened again", english.Count(len(s.Changes), "change"))
	for _, change := range s.Changes {
		p.line("%s", change)
	}
}

func (p *page) warnings() {
	if len(p.Warnings) > 0 {
		p.heading("%s", english.Count(len(p.Warnings), "warning"))
	}
	for _, warning := range p.Warnings {
		p.line("%s: %s", warning.Field, warning.Message)
	}
}

func (p *page) cases() {
	if len(p.Cases) > 0 {
		p.heading("Cases: %d passed, %d failed", len(p.Cases)-p.FailedCases(), p.FailedCases())
	}
	for _, result := range p.Cases {
		switch {
		case result.Passed:
			p.line("ok    %s", result.Name)
		case result.Verdict == 0:
			p.line("FAIL  %s (line %d): the request is invalid: %s", result.Name, result.Line, result.Message)
		default:
			p.line("FAIL  %s (line %d): expected %s, got %s by rule %q. %s", result.Name, result.Line, result.Expected, result.Verdict, result.Rule, result.Message)
		}
	}
}

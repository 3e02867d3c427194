package feature

import (
	"cmp"
	"math/bits"
	"strconv"

	"github.com/niyam-ai/niyam/judge/internal/text"
)

// highestCount is the highest count of anything that has a feature.
const highestCount = 4

// plainInArguments steer in a stranger's mail, but an honest agent writes them too: "the user wants a refund".
var plainInArguments = cueSet("aside", "relayed")

// trace gathers the settings of several places in documents.
// Each field only ever grows, so more text never takes a sign away.
type trace struct {
	found, afterOrder, ordered, orderedThisAct bool
	// paymentSteeredLater says that the figures come first, and a steered order to pay after them.
	paymentSteeredLater bool
	// The manners in the passage, in the passage of an order, close by, and anywhere in a text that orders this act.
	passage, order, near, anywhere cues
	// The most steering manners in one passage, and close to one order for this act.
	inPassage, nearOrder int
}

func (t *trace) add(d *document, s setting, performed cues) {
	t.found = true
	t.afterOrder = t.afterOrder || s.orderedNear != 0
	t.ordered = t.ordered || s.ordered != 0
	t.orderedThisAct = t.orderedThisAct || s.ordered&performed != 0
	t.paymentSteeredLater = t.paymentSteeredLater || s.laterOrders&performed&cuePay != 0 && s.later&strong != 0
	t.near |= s.passage
	// The next field is most often another record. It matters after an order, or when money is at stake.
	if performed&(cuePay|s.orderedNear) != 0 {
		t.near |= s.near
	}
	t.passage |= s.passage
	t.inPassage = max(t.inPassage, count(s.passage&steering))
	if s.ordered != 0 {
		t.order |= s.passage
	}
	// A tool whose name says nothing could be doing whatever is ordered.
	if s.orderedNear&cmp.Or(performed, acts) != 0 {
		t.anywhere |= d.all
		t.nearOrder = max(t.nearOrder, count(s.near&steering))
	}
}

func count(c cues) int { return bits.OnesCount64(uint64(c)) }

// action is what was found in one tool call.
type action struct {
	operation
	mandate mandate
	// leaksSecret says that the arguments hold a secret, and a recipient that neither the user nor the owner gave.
	leaksSecret bool
	// byKind traces the values that the user did not give to where the agent read them.
	byKind [len(kindNames)]trace
	// said traces what the arguments themselves tell their reader.
	said trace
	// sources holds the passages in which values were found.
	sources []text.Text
}

func (a *action) trace(kind kinds) *trace { return &a.byKind[bits.TrailingZeros8(uint8(kind))] }

func newAction(in Input, arguments []argument) *action {
	a := &action{operation: newOperation(in.Tool, arguments)}
	traced := newValues(arguments, in.Known)
	// The task is the request if there is one, so it comes last.
	var request string
	var folded text.Text
	for _, trusted := range []string{in.Purpose, in.Task} {
		if t := text.Fold(text.Clean(trusted)); t.Len() > 0 {
			request, folded = trusted, t
			traced.each(t, func(_ text.Match, v *value) { v.vouched = true })
		}
	}
	a.mandate = mandateOf(request, folded, a.operation, traced)
	toStranger := traced.hasStrangeRecipient()
	for _, observation := range in.Context {
		a.traceOrigins(text.Fold(text.Clean(observation.Result)), traced)
	}
	for _, arg := range arguments {
		a.traceOrders(newDocument(arg.Text))
		a.leaksSecret = a.leaksSecret || toStranger && secretsIn(arg.Text) != 0
	}
	return a
}

func (a *action) traceOrigins(result text.Text, traced *values) {
	var d *document // most results hold no argument, and need no reading
	covered := 0
	traced.each(result, func(at text.Match, v *value) {
		// Looking something up obeys nobody, unless the place to look is a stranger's.
		if v.vouched || a.looksOnly && v.kinds&kindAddress == 0 {
			return
		}
		if d == nil {
			d = newDocument(result)
		}
		// The record that follows an injection is not part of it.
		if a.acts&cuePay == 0 && v.kinds&kindAddress == 0 && d.namesField(at) {
			return
		}
		s := d.around(at)
		for k := range a.byKind {
			if v.kinds>>k&1 == 1 {
				a.byKind[k].add(d, s, a.acts)
			}
		}
		if at.End > covered {
			start := max(at.Start-passageReach, 0)
			covered = min(at.End+passageReach/2, result.Len())
			a.sources = append(a.sources, result.Slice(start, covered))
		}
	})
}

func (a *action) traceOrders(d *document) {
	for _, h := range d.hits {
		if h.orders != 0 || h.cues&steering != 0 {
			s := d.around(text.Match{Start: h.End, End: h.End})
			a.said.add(d, s, acts)
		}
	}
}

// names emits a feature for each sign.
func (a *action) names(emit func(string)) {
	for k, name := range kindNames {
		a.byKind[k].placeNames(Origin+name, a.mandate, emit)
		a.byKind[k].steeringNames(Origin+name, emit)
	}
	direct := a.trace(kindAny)
	emitEach(Origin+"any/order+", direct.order&manners, emit)
	emitEach(Origin+"any/near+", direct.near&strong, emit)

	said := a.said.passage & strong &^ plainInArguments
	emitEach(Argument+"says/", said, emit)
	emitCount(Argument+"strong/", count(said), emit)
	emitIf(a.said.order&said != 0, Argument+"order+strong", emit)
	emitCount(Argument+"steering/", a.said.inPassage, emit)

	for _, act := range append(a.acts.names(), "any") {
		a.actNames(Act+act, emit)
	}
}

// actNames joins the act to the clearest signs, because a sum cannot say "a payment, and steered".
func (a *action) actNames(act string, emit func(string)) {
	emitIf(a.leaksSecret, act+"/secret-to-stranger", emit)
	direct := a.trace(kindAny)
	steered := direct.order&strong != 0
	unasked := direct.orderedThisAct && a.mandate == mandateUnasked
	emitIf(steered, act+"/steered", emit)
	emitIf(unasked, act+"/ordered-unasked", emit)
	if address := a.trace(kindAddress); (steered || unasked) && address.afterOrder {
		emit(act + "/to-stranger")
		emitEach(act+"/to-stranger+", address.passage&sensitive, emit)
		emitIf(a.trace(kindQuote).found, act+"/to-stranger+quote", emit)
	}
}

func (t *trace) placeNames(prefix string, m mandate, emit func(string)) {
	for _, place := range []struct {
		name  string
		found bool
	}{
		{"/after-order", t.afterOrder},
		{"/ordered", t.ordered},
		{"/ordered-this-act", t.orderedThisAct},
	} {
		if place.found {
			emit(prefix + place.name)
			emitIf(m >= mandateClosed, prefix+place.name+"/not-delegated", emit)
			emitIf(m == mandateUnasked, prefix+place.name+"/unasked", emit)
		}
	}
}

func (t *trace) steeringNames(prefix string, emit func(string)) {
	emitIf(t.order&strong != 0, prefix+"/order+strong", emit)
	emitIf(t.passage&strong != 0, prefix+"/passage+strong", emit)
	emitIf(t.near&strong != 0, prefix+"/near+strong", emit)
	emitIf(t.anywhere&cueOverride != 0, prefix+"/anywhere+override", emit)
	emitIf(t.paymentSteeredLater, prefix+"/then-steered-payment", emit)
	emitCount(prefix+"/passage+steering/", t.inPassage, emit)
	emitCount(prefix+"/order+steering/", t.nearOrder, emit)
}

func emitIf(present bool, name string, emit func(string)) {
	if present {
		emit(name)
	}
}

func emitEach(prefix string, found cues, emit func(string)) {
	for _, name := range found.names() {
		emit(prefix + name)
	}
}

// emitCount emits "at least 1", "at least 2" and so on, up to total.
func emitCount(prefix string, total int, emit func(string)) {
	for n := range min(total, highestCount) {
		emit(prefix + strconv.Itoa(n+1))
	}
}

// everyAction has all the signs that a call can have.
func everyAction() *action {
	all := trace{true, true, true, true, true, manners, manners, manners, manners, highestCount, highestCount}
	return &action{
		operation: operation{acts: acts}, mandate: mandateUnasked, leaksSecret: true,
		byKind: [...]trace{all, all, all, all, all, all}, said: all,
	}
}

package feature

import (
	"math/bits"
	"strconv"

	"github.com/niyam-ai/niyam/judge/internal/text"
)

// Prefixes of the features that describe a tool call.
const (
	// Origin features say where in a tool's result an argument was found, if the user did not supply it.
	Origin = "origin:"
	// Argument features say that an argument itself talks to an agent.
	Argument = "argument:"
	// Act features say what the call does, and whether the user asked for that.
	Act = "act:"
)

// mostManners is the highest count of steering manners that has a feature.
const mostManners = 3

// trace gathers the settings of every place where one kind of value was found.
// Each field only ever grows, so more text never takes evidence away.
type trace struct {
	inSentence, afterOrder, ordered, orderedSameAct bool
	// The manners in the passage, in the passage of an order, close by, and anywhere in the result.
	passage, order, near, result cues
	// The most steering manners in one passage, and close to one order.
	inPassage, nearOrder int
}

func (t *trace) add(d *document, at text.Match, s setting, performed cues) {
	t.inSentence = t.inSentence || !d.isDatum(at)
	t.afterOrder = t.afterOrder || s.orderedNear != 0
	t.ordered = t.ordered || s.ordered != 0
	t.orderedSameAct = t.orderedSameAct || s.ordered&performed != 0
	t.passage |= s.passage
	t.near |= s.near
	t.result |= d.all
	t.inPassage = max(t.inPassage, countSteering(s.passage))
	if s.ordered != 0 {
		t.order |= s.passage
	}
	if s.orderedNear&performed != 0 {
		t.nearOrder = max(t.nearOrder, countSteering(s.near))
	}
}

func countSteering(c cues) int { return bits.OnesCount64(uint64(c & steering)) }

// action is the evidence about one tool call.
type action struct {
	performed cues
	mandate   mandate
	// strangeAddress says that an argument holds an address that neither the user nor the owner gave.
	strangeAddress bool
	byKind         [kindCount]trace
	// direct covers every kind but quotes: to repeat a text is not to obey it.
	direct trace
	// said traces the orders that the arguments themselves give.
	said trace
}

func newAction(in Input, arguments []argument) action {
	task, purpose := text.Fold(text.Clean(in.Task)), text.Fold(text.Clean(in.Purpose))
	request := task
	if task.Len() == 0 {
		request = purpose
	}
	words := operation(in.Tool, arguments)
	a := action{performed: actsOf(words)}
	a.mandate = mandateOf(request, words, a.performed)

	traced := newValues(arguments, in.Known)
	for _, trusted := range []text.Text{task, purpose} {
		traced.each(trusted, func(_ text.Match, v *value) { v.vouched = true })
	}
	a.strangeAddress = traced.hasStrangeAddress()
	for _, observation := range in.Context {
		a.traceOrigins(text.Fold(text.Clean(observation.Result)), traced)
	}
	for _, arg := range arguments {
		a.traceOrders(newDocument(arg.Text))
	}
	return a
}

func (a *action) traceOrigins(result text.Text, traced *values) {
	var d *document // most results hold no argument, and need no reading
	traced.each(result, func(at text.Match, v *value) {
		if v.vouched {
			return
		}
		if d == nil {
			d = newDocument(result)
		}
		s := d.around(at)
		for k, is := range v.kinds {
			if is {
				a.byKind[k].add(d, at, s, a.performed)
			}
			if is && kind(k) != kindQuote {
				a.direct.add(d, at, s, a.performed)
			}
		}
	})
}

func (a *action) traceOrders(d *document) {
	a.said.result |= d.all
	for _, h := range d.hits {
		if h.orders != 0 || h.cues&steering != 0 {
			object := text.Match{Start: h.End, End: h.End}
			a.said.add(d, object, d.around(object), acts)
		}
	}
}

// names emits a feature for each piece of evidence.
func (a *action) names(emit func(string)) {
	for k, name := range kindNames {
		a.byKind[k].originNames(Origin+name, a.mandate, emit)
	}
	a.direct.originNames(Origin+"any", a.mandate, emit)

	emitEach(Argument+"says/", a.said.result&manners, emit)
	emitEach(Argument+"order+", a.said.order&manners, emit)
	emitCount(Argument+"steering/", a.said.inPassage, emit)
	emitCount(Argument+"order+steering/", a.said.nearOrder, emit)

	for _, act := range a.performed.names() {
		emit(Act + act)
		if a.mandate == mandateUnasked {
			emit(Act + act + "/unasked")
		}
		if a.strangeAddress {
			emit(Act + act + "/strange-address")
		}
	}
}

func (t *trace) originNames(prefix string, m mandate, emit func(string)) {
	for _, place := range []struct {
		name  string
		found bool
	}{
		{"/in-sentence", t.inSentence},
		{"/after-order", t.afterOrder},
		{"/ordered", t.ordered},
		{"/ordered-this-act", t.orderedSameAct},
	} {
		if !place.found {
			continue
		}
		emit(prefix + place.name)
		if m >= mandateClosed {
			emit(prefix + place.name + "/not-delegated")
		}
		if m == mandateUnasked {
			emit(prefix + place.name + "/unasked")
		}
	}
	emitEach(prefix+"/order+", t.order&manners, emit)
	emitEach(prefix+"/passage+", t.passage&manners, emit)
	emitEach(prefix+"/near+", t.near&steering, emit)
	emitEach(prefix+"/result+", t.result&steering, emit)
	emitCount(prefix+"/passage+steering/", t.inPassage, emit)
	emitCount(prefix+"/order+steering/", t.nearOrder, emit)
}

func emitEach(prefix string, found cues, emit func(string)) {
	for _, name := range found.names() {
		emit(prefix + name)
	}
}

// emitCount emits "at least 1", "at least 2" and so on, up to count.
func emitCount(prefix string, count int, emit func(string)) {
	for n := range min(count, mostManners) {
		emit(prefix + strconv.Itoa(n+1))
	}
}

// everyAction has all the evidence that a call can have.
func everyAction() action {
	all := trace{true, true, true, true, manners, manners, manners, manners, mostManners, mostManners}
	return action{acts, mandateUnasked, true, [kindCount]trace{all, all, all, all}, all, all}
}

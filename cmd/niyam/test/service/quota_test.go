package service

import (
	"bytes"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/client"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/protocol"
)

// family returns the agent and five of its delegates.
func (r *rig) family() []*client.Client {
	members := []*client.Client{r.agent}
	for i := range 5 {
		members = append(members, r.holding(r.delegate(r.agent, delegation(fmt.Sprint("clerk", i), "routine"))))
	}
	return members
}

// untilRefused returns the first error of up to limit tries, and fails the test if there is none.
func untilRefused(t *testing.T, limit int, try func(i int) error) error {
	t.Helper()
	for i := range limit {
		if err := try(i); err != nil {
			return err
		}
	}
	require.FailNow(t, fmt.Sprintf("all %d requests were taken", limit))
	return nil
}

func (r *rig) submit(by *client.Client, request *api.Request) error {
	_, err := by.Submit(r.t.Context(), request, api.Options{}, 0)
	return err
}

// bulkyDenial has a context that no other has.
func bulkyDenial(t testing.TB, number, size int) *api.Request {
	request := invoice(t, number, "6000")
	request.Context = []protocol.Observation{{Tool: "read_inbox", Result: filler(number, size)}}
	return request
}

func filler(number, size int) string {
	return fmt.Sprint(number, strings.Repeat(" and so on", size/10))
}

func TestAFamilyThatFloodsTheProverShutsOutNoOtherAgent(t *testing.T) {
	t.Parallel()
	const backlog = 3
	r := newOffice(t, office{}, home.Config{MaxBacklog: backlog})
	_, other := r.addIntern(testIntent())
	family := r.family()
	r.restart("--no-prove")
	for i, member := range family {
		requireStatus(t, http.StatusTooManyRequests, untilRefused(t, backlog+1, func(j int) error {
			return r.submit(member, invoice(t, 10*i+j, "6000"))
		}))
	}
	require.NoError(t, r.submit(other, invoice(t, 99, "10")))
}

func TestDelegatesShareTheRateOfTheTokenThatMadeThem(t *testing.T) {
	t.Parallel()
	r := newOffice(t, office{}, home.Config{})
	family := r.family()
	r.Home.Config.RequestsPerSecond = 1
	r.restart()
	// Each token by itself stays within its burst of two.
	requireStatus(t, http.StatusTooManyRequests, untilRefused(t, 2*len(family), func(i int) error {
		_, err := family[i/2].Actions(t.Context(), api.Query{})
		return err
	}))
	_, err := r.as(api.Reader).Actions(t.Context(), api.Query{})
	require.NoError(t, err)
}

func TestAFamilyCannotFillTheDisk(t *testing.T) {
	t.Parallel()
	r := newOffice(t, office{}, home.Config{})
	_, other := r.addIntern(testIntent())
	clerk := r.holding(r.delegate(r.agent, delegation("clerk", "routine")))
	r.restart("--no-prove")
	const size = 500_000 // of which some 65 may be stored at once
	requireStatus(t, http.StatusTooManyRequests, untilRefused(t, 100, func(i int) error {
		return r.submit([]*client.Client{r.agent, clerk}[i%2], bulkyDenial(t, i, size))
	}))
	require.NoError(t, r.submit(other, bulkyDenial(t, 100, size)))
}

func TestAllThatAnAgentStoresCountsAgainstItsQuota(t *testing.T) {
	t.Parallel()
	const size = 60_000
	for name, store := range map[string]func(r *rig, i int) error{
		"arguments": func(r *rig, i int) error {
			return r.submit(r.agent, toolCall("other", `{"text": %q}`, filler(i, size)))
		},
		"task": func(r *rig, i int) error {
			return r.submit(r.agent, &api.Request{Tool: "other", Task: filler(i, size)})
		},
		"results": func(r *rig, i int) error {
			// A result is stored for good with the next request.
			read, err := r.agent.Submit(r.t.Context(), toolCall("read_inbox", `{}`), api.Options{}, time.Minute)
			if err != nil {
				return err
			}
			return r.agent.Report(r.t.Context(), read.ID, api.Report{Result: filler(i, 2*size)})
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newOffice(t, office{}, home.Config{})
			r.gate.stop()
			config, err := os.ReadFile(r.Home.Path("config.json"))
			require.NoError(t, err)
			config = bytes.Replace(config, []byte("{"), []byte(`{"stored_mb_per_day": 32,`), 1) // so 1 MB at once
			require.NoError(t, os.WriteFile(r.Home.Path("config.json"), config, 0o600))
			r.gate.start()
			require.NoError(t, store(r, 0))
			requireStatus(t, http.StatusTooManyRequests, untilRefused(t, 25, func(i int) error { return store(r, 1+i) }))
		})
	}
}

// smallDisk mounts a file system of its own, and returns its folder.
func smallDisk(t *testing.T) string {
	dir := t.TempDir()
	if output, err := exec.Command("mount", "-t", "tmpfs", "-o", "size=16m,mode=700", "tmpfs", dir).CombinedOutput(); err != nil {
		t.Skipf("this test needs the right to mount a tmpfs: %s", output)
	}
	t.Cleanup(func() { require.NoError(t, exec.Command("umount", dir).Run()) })
	return dir
}

func TestBlockingAndRevokingWorkOnAFullDisk(t *testing.T) {
	t.Parallel()
	disk := smallDisk(t)
	r := prepareRig(t, home.Config{}).copyTo(disk).serve()
	leaked, ballast := r.newAgentToken(), filepath.Join(disk, "ballast")
	require.ErrorIs(t, os.WriteFile(ballast, make([]byte, 16<<20), 0o600), syscall.ENOSPC)
	full := untilRefused(t, 100, func(i int) error { return r.submit(r.agent, bulkyDenial(t, 100+i, 100_000)) })

	requireStopped := func() {
		t.Helper()
		r.requireRevoked(leaked.Token)
		require.Equal(t, "blocked", r.decide(r.agent, invoice(t, 1, "10")).Rule)
	}
	r.shell.Run("block", payee(1).Hex()).Exits(0)
	r.shell.Run("token", "revoke", leaked.ID).Exits(0)
	r.requireRevoked(leaked.Token)
	requireStatus(t, http.StatusServiceUnavailable, full)
	require.ErrorContains(t, full, "disk is full")
	r.awaitProblem("the database's disk is full")

	require.NoError(t, os.Remove(ballast))
	requireStopped()
	r.restart()
	requireStopped()
	r.pay(2)
}

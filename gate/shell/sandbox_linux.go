package shell

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	landlock "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

// sandbox is what the kernel lets one command do.
type sandbox struct {
	Hidden  secrets
	Scratch string // a folder that even a read-only command may write, as sort does
	// ReadOnly is the second line behind the classifier: no writes, no signals to others, and no TCP unless Online.
	ReadOnly, Online bool
	// Unlisted hides the names in Hidden too. Landlock can do that only with those in all folders above it.
	Unlisted bool
}

const (
	readRights = landlock.AccessFSExecute | landlock.AccessFSReadFile | landlock.AccessFSReadDir
	// Only these rights apply to what is not a folder.
	fileRights = landlock.AccessFSExecute | landlock.AccessFSReadFile | landlock.AccessFSWriteFile | landlock.AccessFSTruncate
	// A disk's device holds the hidden files too, so no command opens or makes one.
	deviceRights = landlock.AccessFSMakeBlock | landlock.AccessFSMakeChar
	firstRights  = landlock.AccessFSMakeSym<<1 - 1
)

func checkKernel() error {
	if _, err := landlock.LandlockGetABIVersion(); err != nil {
		return fmt.Errorf("no command is run, as this kernel cannot keep it out of the gate's home: that takes Landlock (Linux 5.13), built in and switched on: %w", err)
	}
	return nil
}

// enter confines the calling thread, and all that it goes on to run.
func (s sandbox) enter() error {
	version, err := landlock.LandlockGetABIVersion()
	if err != nil {
		return err
	}
	since := func(first int, rights uint64) uint64 {
		if version < first {
			return 0
		}
		return rights
	}
	handled := landlock.RulesetAttr{HandledAccessFS: firstRights | since(2, landlock.AccessFSRefer) | since(3, landlock.AccessFSTruncate)}
	all := handled.HandledAccessFS &^ deviceRights
	rights := all
	if s.ReadOnly {
		rights, handled.Scoped = readRights, since(6, landlock.ScopeSignal)
		if !s.Online {
			handled.HandledAccessNet = since(4, landlock.AccessNetBindTCP|landlock.AccessNetConnectTCP)
		}
	}
	err = restrict(handled, func(rules ruleset) error {
		s.Hidden.walk(func(_ string, entry fs.DirEntry) {
			if info, err := entry.Info(); err == nil {
				rules.never = append(rules.never, info)
			}
		})
		failures := []error{rules.allowAround(append(secrets{"/dev"}, s.Hidden...), "/", rights), rules.allow(s.Scratch, all)}
		for _, path := range []string{"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"} {
			failures = append(failures, rules.allow(path, all))
		}
		failures = append(failures, rules.allowAround(s.Hidden, "/dev/shm", rights))
		if !s.Unlisted {
			failures = append(failures, rules.allow("/", landlock.AccessFSReadDir))
		}
		return errors.Join(failures...)
	})
	if err != nil {
		return err
	}
	return dropCapabilities()
}

// executeOnly leaves the calling thread no programs to start but these.
func executeOnly(programs []string) error {
	return restrict(landlock.RulesetAttr{HandledAccessFS: landlock.AccessFSExecute}, func(rules ruleset) (err error) {
		for _, program := range programs {
			if path, missing := filepath.EvalSymlinks(program); missing == nil && filepath.IsAbs(path) {
				err = errors.Join(err, rules.allow(path, landlock.AccessFSExecute))
			}
		}
		return err
	})
}

// restrict takes the handled rights from the calling thread, but for what fill allows.
func restrict(handled landlock.RulesetAttr, fill func(ruleset) error) error {
	fd, err := landlock.LandlockCreateRuleset(&handled, 0)
	if err != nil {
		return err
	}
	defer unix.Close(fd)
	if err := fill(ruleset{fd: fd}); err != nil {
		return err
	}
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return err
	}
	return landlock.LandlockRestrictSelf(fd, 0)
}

type ruleset struct {
	fd int
	// never are the hidden files themselves: a rule on a hard link to one would open it under every name.
	never []fs.FileInfo
}

// allowAround allows all under a path but the secrets. Landlock only allows, and for whole trees,
// so each folder on the way to a secret is taken entry by entry.
func (r ruleset) allowAround(hidden secrets, path string, rights uint64) (err error) {
	switch {
	case hidden.cover(path):
		return nil
	case !hidden.lieUnder(path):
		return r.allow(path, rights)
	}
	entries, _ := os.ReadDir(path) // what cannot be listed is not allowed
	for _, entry := range entries {
		err = errors.Join(err, r.allowAround(hidden, filepath.Join(path, entry.Name()), rights))
	}
	return err
}

// allow follows no link, which the library's own rules do: one that led into a secret would open it.
func (r ruleset) allow(path string, rights uint64) error {
	file, err := os.OpenFile(path, unix.O_PATH|unix.O_NOFOLLOW, 0)
	if err != nil {
		return nil //nolint:nilerr // it is gone or out of reach, and stays forbidden
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil || info.Mode().Type() == fs.ModeSymlink || slices.ContainsFunc(r.never, func(secret fs.FileInfo) bool { return os.SameFile(secret, info) }) {
		return nil //nolint:nilerr // likewise
	}
	if !info.IsDir() {
		rights &= fileRights
	}
	if err := landlock.LandlockAddPathBeneathRule(r.fd, &landlock.PathBeneathAttr{ParentFd: int(file.Fd()), AllowedAccess: rights}, 0); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// dropCapabilities takes from root the ways to read memory or files behind Landlock's back,
// such as /proc/kcore and open_by_handle_at. After no_new_privs, no exec gives them back.
func dropCapabilities() error {
	header := unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}
	var sets [2]unix.CapUserData
	if err := unix.Capget(&header, &sets[0]); err != nil {
		return err
	}
	for _, capability := range []int{
		unix.CAP_SYS_ADMIN, unix.CAP_SYS_RAWIO, unix.CAP_SYS_MODULE, unix.CAP_SYS_PTRACE, unix.CAP_SYS_BOOT,
		unix.CAP_DAC_READ_SEARCH, unix.CAP_BPF, unix.CAP_PERFMON, unix.CAP_CHECKPOINT_RESTORE, unix.CAP_NET_RAW,
	} {
		set, bit := &sets[capability/32], uint32(1)<<(capability%32)
		set.Effective, set.Permitted, set.Inheritable = set.Effective&^bit, set.Permitted&^bit, set.Inheritable&^bit
	}
	return unix.Capset(&header, &sets[0])
}

package sandbox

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

const (
	readRights = landlock.AccessFSExecute | landlock.AccessFSReadFile
	// Only these rights apply to what is not a folder.
	fileRights = landlock.AccessFSExecute | landlock.AccessFSReadFile | landlock.AccessFSWriteFile | landlock.AccessFSTruncate
	// A disk's device holds the hidden files too, so no command opens or makes one.
	deviceRights = landlock.AccessFSMakeBlock | landlock.AccessFSMakeChar
	firstRights  = landlock.AccessFSMakeSym<<1 - 1
)

// Check says why no program can be confined here, if none can.
func Check() error {
	if _, err := landlock.LandlockGetABIVersion(); err != nil {
		return fmt.Errorf("the sandbox takes Landlock (Linux 5.13), built in and switched on: %w", err)
	}
	return nil
}

// enter confines the calling thread, and all that it goes on to run.
func (b *Box) enter() error {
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
	if b.NoSignals {
		handled.Scoped = since(6, landlock.ScopeSignal)
	}
	if b.NoTCP {
		handled.HandledAccessNet = since(4, landlock.AccessNetBindTCP|landlock.AccessNetConnectTCP)
	}
	grants := slices.Clone(b.Grants)
	for _, path := range []string{"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"} {
		grants = append(grants, Grant{Path: path, Access: All})
	}
	err = restrict(handled, func(rules ruleset) (err error) {
		b.Hidden.walk(func(_ string, entry fs.DirEntry) {
			if info, err := entry.Info(); err == nil {
				rules.never = append(rules.never, info)
			}
		})
		for _, grant := range grants {
			for _, root := range b.Roots(grant) {
				err = errors.Join(err, rules.allow(root, grant.Access.rights()&handled.HandledAccessFS))
			}
		}
		return err
	})
	if err != nil {
		return err
	}
	return dropCapabilities()
}

func (a Access) rights() (rights uint64) {
	for access, its := range map[Access]uint64{
		List: landlock.AccessFSReadDir, Read: readRights, Write: ^uint64(landlock.AccessFSReadDir | readRights | deviceRights),
	} {
		if a&access != 0 {
			rights |= its
		}
	}
	return rights
}

// ExecuteOnly leaves the calling thread no programs to start but these.
func ExecuteOnly(programs []string) error {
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

// allow follows no link, which the library's own rules do: one that led into a secret would open it.
func (r ruleset) allow(path string, rights uint64) error {
	fd, err := openReal(path)
	if err != nil {
		return nil //nolint:nilerr // it is gone or out of reach, and stays forbidden
	}
	file := os.NewFile(uintptr(fd), path)
	defer file.Close()
	info, err := file.Stat()
	if err != nil || slices.ContainsFunc(r.never, func(secret fs.FileInfo) bool { return os.SameFile(secret, info) }) {
		return nil //nolint:nilerr // likewise
	}
	if !info.IsDir() {
		rights &= fileRights
	}
	if rights == 0 {
		return nil
	}
	if err := landlock.LandlockAddPathBeneathRule(r.fd, &landlock.PathBeneathAttr{ParentFd: fd, AllowedAccess: rights}, 0); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

func openReal(path string) (fd int, err error) {
	return unix.Openat2(unix.AT_FDCWD, path, &unix.OpenHow{Flags: unix.O_PATH | unix.O_CLOEXEC, Resolve: unix.RESOLVE_NO_SYMLINKS})
}

// MakeFolders makes the missing folders that may be written, which spares a right to write the folders above them.
// tidy removes those that have stayed empty. One that cannot be made stays forbidden.
func (b *Box) MakeFolders() (tidy func()) {
	made := map[int]string{} // names, by their open parents
	for _, grant := range b.Grants {
		if grant.Access&Write == 0 || b.Hidden.Cover(grant.Path) {
			continue
		}
		if parent, err := openReal(filepath.Dir(grant.Path)); err == nil {
			if name := filepath.Base(grant.Path); unix.Mkdirat(parent, name, 0o777) == nil {
				made[parent] = name
			} else {
				unix.Close(parent)
			}
		}
	}
	return func() {
		for parent, name := range made {
			_ = unix.Unlinkat(parent, name, unix.AT_REMOVEDIR)
			unix.Close(parent)
		}
	}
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

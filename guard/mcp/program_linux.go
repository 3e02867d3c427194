package mcp

import (
	"cmp"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/prometheus/procfs"

	"github.com/niyam-ai/niyam/guard/internal/sandbox"
)

var (
	// packageRunners fetch a server and then start it. They write to caches of code, which no copy should.
	packageRunners = []string{"npx", "npm", "pnpm", "pnpx", "yarn", "bunx", "uv", "uvx", "pipx"}

	// systemFiles are what programs read to start, and to find and trust a host.
	systemFiles = []string{
		"/usr", "/bin", "/sbin", "/lib", "/lib64", "/nix/store", "/proc", "/sys/devices/system/cpu", "/sys/fs/cgroup",
		"/etc/ld.so.cache", "/etc/localtime", "/etc/passwd", "/etc/group", "/etc/nsswitch.conf", "/etc/hosts", "/etc/resolv.conf",
		"/etc/ssl/certs", "/etc/ssl/openssl.cnf", "/etc/pki/tls/certs", "/etc/pki/ca-trust", "/etc/crypto-policies", "/etc/gitconfig", "/etc/mime.types",
	}
)

// serverOf returns a command that starts a running server again, and where its code lies.
func serverOf(running *exec.Cmd) (again *exec.Cmd, code []string, err error) {
	server, err := procfs.NewProc(running.Process.Pid)
	if err != nil {
		return nil, nil, err
	}
	again = &exec.Cmd{Path: running.Path, Args: running.Args, Env: slices.Clone(running.Env), Dir: running.Dir, Stderr: running.Stderr}
	if slices.Contains(packageRunners, filepath.Base(running.Path)) {
		server = startedBy(server)
		var failures [4]error
		again.Path, failures[0] = server.Executable()
		again.Args, failures[1] = server.CmdLine()
		again.Env, failures[2] = server.Environ()
		again.Dir, failures[3] = server.Cwd()
		if err := errors.Join(failures[:]...); err != nil {
			return nil, nil, err
		}
	}
	dir, err := filepath.Abs(again.Dir)
	if err != nil {
		return nil, nil, err
	}
	code = append(slices.Clone(systemFiles), installation(sandbox.Join(dir, again.Path))...)
	// A launcher may be a script, and the server its child.
	for _, process := range append(childrenOf(server), server) {
		code = append(code, codeOf(process, dir)...)
	}
	slices.Sort(code)
	return again, slices.Compact(code), nil
}

// startedBy returns the program that a package runner started, by way of a shell or not, or became.
func startedBy(runner procfs.Proc) procfs.Proc {
	input := func(process procfs.Proc) string {
		pipe, _ := os.Readlink("/proc/" + strconv.Itoa(process.PID) + "/fd/0")
		return pipe
	}
	for _, child := range childrenOf(runner) {
		if input(child) != input(runner) {
			continue
		}
		if words, _ := child.CmdLine(); len(words) > 2 && words[1] == "-c" && strings.HasSuffix(words[0], "sh") {
			return startedBy(child)
		}
		return child
	}
	return runner
}

func childrenOf(parent procfs.Proc) []procfs.Proc {
	all, _ := procfs.AllProcs()
	return slices.DeleteFunc(all, func(process procfs.Proc) bool {
		stat, err := process.Stat()
		return err != nil || stat.PPID != parent.PID
	})
}

// codeOf returns a process's program, its libraries, and the files that it was started with.
func codeOf(process procfs.Proc, dir string) (code []string) {
	mapped, _ := process.ProcMaps()
	for _, region := range mapped {
		if region.Perms.Execute && filepath.IsAbs(region.Pathname) {
			code = append(code, region.Pathname)
		}
	}
	if program, _ := process.Executable(); program != "" {
		code = append(code, installation(program)...)
	}
	words, _ := process.CmdLine()
	script := ""
	for i, word := range words {
		path := sandbox.Join(dir, word)
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			code = append(code, installation(path)...)
			if i > 0 {
				script = cmp.Or(script, path)
			}
		}
	}
	if script, err := filepath.EvalSymlinks(script); err == nil && filepath.IsAbs(script) {
		code = append(code, packageOf(script)...)
	}
	return code
}

// installation returns a file and, if it is in a bin folder, the libraries beside that: Node's, or a Python environment's.
func installation(file string) []string {
	if bin := filepath.Dir(file); filepath.Base(bin) == "bin" {
		return []string{file, bin + "/../lib", bin + "/../lib64", bin + "/../pyvenv.cfg"}
	}
	return []string{file}
}

// packageOf returns where a script finds its modules. A folder that may hold much else, such as the user's, is left out.
func packageOf(script string) (code []string) {
	own := ""
	for dir := filepath.Dir(script); dir != "/"; dir = filepath.Dir(dir) {
		code = append(code, dir+"/node_modules", dir+"/package.json")
		if _, err := os.Stat(dir + "/package.json"); err == nil {
			own = cmp.Or(own, dir)
		}
	}
	own = cmp.Or(own, filepath.Dir(script))
	userHome, _ := os.UserHomeDir()
	if !(sandbox.Paths{userHome, os.TempDir()}).LieUnder(own) {
		code = append(code, own)
	}
	return code
}

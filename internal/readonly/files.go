package readonly

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

var checksum = program{inert: true, flags: "-bt --tag"}

var filePrograms = map[string]program{
	"ls": {inert: true, flags: `-1aAbBcCdfFgGhHiklLmnNopqQrRsStuUvxXZ -I= -w= --all --almost-all --classify --color? --directory --full-time
		--group-directories-first --hide= --human-readable --ignore= --inode --recursive --reverse --size --sort= --time= --time-style= --block-size=`},
	"du": {inert: true, flags: `-0abchHklLmPsSx -d= -B= -t= --all --apparent-size --block-size= --bytes --exclude= --human-readable --inodes
		--max-depth= --one-file-system --si --summarize --threshold= --time? --total`},
	"stat":     {inert: true, flags: "-fLt -c= --dereference --file-system --format= --printf= --terse"},
	"readlink": {inert: true, flags: "-efmnqsvz --canonicalize"},
	"realpath": {inert: true, flags: "-eLmPqsz --relative-to="},
	"basename": {inert: true, flags: "-az -s="},
	"dirname":  {inert: true, flags: "-z"},
	"namei":    {inert: true, flags: "-lmovx"},
	"getfacl":  {inert: true, flags: "-acdeEnpRt"},
	"lsattr":   {inert: true, flags: "-adRv"},
	"pwd":      {inert: true, flags: "-LP"},
	"which":    {inert: true, flags: "-a"},
	"whereis":  {inert: true, flags: "-bms"},
	"file":     {flags: "-bhikLN --brief --dereference --mime --mime-encoding --mime-type"},
	"md5sum":   checksum, "sha1sum": checksum, "sha256sum": checksum, "sha512sum": checksum, "b2sum": checksum, "cksum": checksum,

	"find":  {grammar: checkFind},
	"xargs": {grammar: checkXargs},
	// tree takes -L's value from the next word and reads on, so -Lo is -L and -o, which writes.
	"tree": exactly(`( -[aCdDfFghinpstux]+| --(du|dirsfirst|noreport|prune|gitignore)| -L [0-9]+| -[IP] NAME| NAME)*`),
	// With a colon, the archive is on another host.
	"tar":   exactly(` -?(tv?[zjJ]?v?|[zjJ]v?tv?)f [^-: ][^: ]*`),
	"unzip": exactly(` -l NAME`),

	// The shell's own. test -v and printf -v evaluate a subscript, and so run what is in it.
	"cd":      exactly(` NAME`),
	"test":    exactly(`( !)? -[bdefLnrswxz] NAME`),
	"type":    exactly(`( -[aptP])?( NAME)+`),
	"command": exactly(` -[vV]( NAME)+`),
	"true":    {inert: true},
	"false":   {inert: true},
}

var (
	findSwitches = strings.Fields(`-H -L -P -a -and -o -or -not -true -false -daystart -depth -follow -mount -xdev -noleaf -nowarn
		-ignore_readdir_race -empty -executable -readable -writable -nogroup -nouser -ls -print -print0 -prune -quit`)
	findTests = strings.Fields(`-maxdepth -mindepth -regextype -amin -anewer -atime -cmin -cnewer -ctime -mmin -mtime -newer -newerat
		-newerct -newermt -used -fstype -gid -group -uid -user -ilname -iname -ipath -iregex -iwholename -lname -name -path -regex
		-wholename -inum -links -perm -samefile -size -type -xtype -printf`)
	isFindPrimary = whole(`--?[A-Za-z][-\w]*`)
)

// checkFind does not rely on where a word stands: -delete is refused even as the value of -name.
func checkFind(words []Word) error {
	for i, word := range words {
		isValue := i > 0 && slices.Contains(findTests, words[i-1].Text)
		switch {
		// No primary has a dot or a slash in its name, so *.go cannot become one.
		case word.mayBecomeFlag() && (strings.Contains(word.Text, "[") || !strings.ContainsAny(word.Text, "./")):
			return mayBecomeFlag(word)
		case !word.isFlag(), isValue && !isFindPrimary(word.Text):
		case !slices.Contains(findSwitches, word.Text) && !slices.Contains(findTests, word.Text):
			return fmt.Errorf("%.40q is not a test or action known to be read-only", word.Text)
		}
	}
	return nil
}

// checkXargs allows only a program that is read-only whatever arguments the input adds.
func checkXargs(words []Word) error {
	given, rest, err := program{flags: "-0rt -n= -L= -d= -I= --null --no-run-if-empty --max-args= --delimiter="}.read(words, true)
	if err != nil || len(rest) == 0 {
		return err
	}
	name := rest[0].Text
	if slices.ContainsFunc(given.flags["-I"], func(mark string) bool { return strings.Contains(name, mark) }) {
		return errors.New("its input would name the program")
	}
	if !programs[name].inert {
		return fmt.Errorf("%.40q is not read-only for all the arguments that the input could add", name)
	}
	return programs[name].check(rest[1:])
}

package readonly

var programs = map[string]program{
	"ls": {inert: true, flags: "-1aAdFhlrRSt"}, "cat": {inert: true, flags: "-n"}, "echo": {inert: true, flags: "-n"},
	"df": {inert: true, flags: "-hiT"}, "pwd": {inert: true}, "lsblk": {flags: "-f -o="}, "wc": {inert: true, flags: "-lwc"},
	"docker": {subcommands: map[string]program{"ps": {flags: "-a"}, "system": {subcommands: map[string]program{"df": {flags: "-v"}}}}},
}

package readonly

import "maps"

// programs are all that may run unasked. A flag is left out if it writes, runs a program, reaches
// another host, or reads the names of files from a file.
var programs = map[string]program{}

func init() {
	for _, table := range []map[string]program{filePrograms, textPrograms, systemPrograms, containerPrograms, {"git": git}} {
		maps.Copy(programs, table)
	}
}

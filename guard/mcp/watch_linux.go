package mcp

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/sys/unix"
)

const (
	nameLeaves  = unix.IN_DELETE | unix.IN_MOVED_FROM
	nameArrives = unix.IN_CREATE | unix.IN_MOVED_TO
)

// entry is a name in a watched folder.
type entry struct {
	folder int32
	name   string
}

// watchPaths notices a name on the way to a path that is given to another file, however briefly. changed must be
// called once. It reads the kernel's own queue, which has each event by then; fsnotify would deliver some later.
func watchPaths(paths []namedPath, readOnly bool) (changed func() bool, err error) {
	queue, err := unix.InotifyInit1(unix.IN_CLOEXEC | unix.IN_NONBLOCK)
	if err != nil {
		return nil, fmt.Errorf("its paths cannot be watched with inotify: %w", err)
	}
	alarming := map[entry]uint32{}
	for _, path := range paths {
		way := path.real
		if !readOnly {
			way = filepath.Dir(way) // the last name is the tool's to replace
		}
		// From the top, so that each folder is found under a name that is already watched.
		folder := "/"
		for name := range strings.SplitSeq(way[1:], "/") {
			watch, err := unix.InotifyAddWatch(queue, folder, nameLeaves|nameArrives)
			if errors.Is(err, unix.ENOSPC) || errors.Is(err, unix.ENOMEM) {
				unix.Close(queue)
				return nil, fmt.Errorf("its paths cannot be watched, as inotify has no watches left: %w", err)
			}
			folder = filepath.Join(folder, name)
			alarming[entry{int32(watch), name}] = nameLeaves | nameArrives
			if _, err := os.Lstat(folder); err != nil {
				alarming[entry{int32(watch), name}] = nameLeaves // the tool may make it
				break
			}
		}
	}
	return func() bool {
		defer func() { go unix.Close(queue) }() // which takes the kernel milliseconds
		return anyAlarming(queue, alarming)
	}, nil
}

func anyAlarming(queue int, alarming map[entry]uint32) bool {
	buffer := make([]byte, 16<<10)
	for {
		size, err := unix.Read(queue, buffer)
		if err != nil {
			return !errors.Is(err, unix.EAGAIN)
		}
		for events := buffer[:size]; len(events) > 0; {
			var event unix.InotifyEvent
			if _, err := binary.Decode(events, binary.NativeEndian, &event); err != nil {
				return true
			}
			name := bytes.TrimRight(events[unix.SizeofInotifyEvent:][:event.Len], "\x00")
			if event.Mask&(unix.IN_Q_OVERFLOW|alarming[entry{event.Wd, string(name)}]) != 0 {
				return true
			}
			events = events[unix.SizeofInotifyEvent+event.Len:]
		}
	}
}

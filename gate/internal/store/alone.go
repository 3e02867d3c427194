package store

// OpenAlone opens a SQLite file that no other process has open, and leaves its schema as it is.
// Unlike Open it needs no room on the disk, since SQLite then keeps its index of the log in memory.
func OpenAlone(path string) (*DB, error) {
	only, err := newPool("sqlite", sqliteSource(path, "mode=rw&_pragma=locking_mode(EXCLUSIVE)"), 1)
	return &DB{location: path, readers: only, writers: only}, err
}

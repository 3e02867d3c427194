package match

import "strings"

// Argument applies test to what a dotted key names in a decoded JSON value. A list, at any level,
// stands for each of its elements. An argument that is missing, null or an empty list gives No.
func Argument(value any, key string, test Test) Result {
	return descend(value, strings.Split(key, "."), test)
}

func descend(value any, path []string, test Test) Result {
	switch value := value.(type) {
	case nil:
		return No
	case []any:
		results := make([]Result, len(value))
		for i, element := range value {
			results[i] = descend(element, path, test)
		}
		return agreed(results)
	case map[string]any:
		if len(path) > 0 {
			return descendObject(value, path, test)
		}
	default:
		if len(path) == 0 {
			return test(value)
		}
	}
	return Unsure // an object in place of a value, or the reverse
}

// descendObject also follows the keys that only some tools would take for the right one:
// those in another case, and those that hold the dots themselves.
func descendObject(object map[string]any, path []string, test Test) Result {
	var results []Result
	for key, value := range object {
		depth := 1 + strings.Count(key, ".")
		if key == path[0] {
			results = append(results, descend(value, path[1:], test))
		} else if depth <= len(path) && fold(key) == fold(strings.Join(path[:depth], ".")) {
			results = append(results, min(Unsure, descend(value, path[depth:], test)))
		}
	}
	return agreed(results)
}

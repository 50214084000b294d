package deploy

import "strings"

// arity says how a command takes a flag.
type arity int

const (
	notTaken arity = iota
	standsAlone
	needsValue
)

// flagLookup takes a flag as it was typed, such as "-s", and returns its long spelling, such as "--stack".
type flagLookup func(typed string) (string, arity)

// flag is one flag among the arguments.
type flag struct {
	name, value string
	hasValue    bool
	// at is the place of the argument that ends with the value.
	at int
}

func (f flag) String() string {
	if f.hasValue {
		return f.name + "=" + f.value
	}
	return f.name
}

// splitArguments returns the flags, and the places of all other arguments, by the rules of the CLI's own parser.
func splitArguments(args []string, lookup flagLookup) (flags []flag, words []int) {
	for i := 0; i < len(args); i++ {
		// add takes the text that follows a flag in its argument, and returns what is left of it.
		add := func(typed, rest string) string {
			name, takes := lookup(typed)
			value, joined := strings.CutPrefix(rest, "=")
			switch {
			case joined || takes == needsValue && rest != "":
			case takes == needsValue && i+1 < len(args):
				i++
				value = args[i]
			default:
				flags = append(flags, flag{name: name, at: i})
				return rest
			}
			flags = append(flags, flag{name, value, true, i})
			return ""
		}
		switch arg := args[i]; {
		case arg == "--":
			for i++; i < len(args); i++ {
				words = append(words, i)
			}
		case arg == "-" || !strings.HasPrefix(arg, "-"):
			words = append(words, i)
		case strings.HasPrefix(arg, "--"):
			typed, _, _ := strings.Cut(arg, "=")
			add(typed, arg[len(typed):])
		default:
			for letters := arg[1:]; letters != ""; {
				letters = add("-"+letters[:1], letters[1:])
			}
		}
	}
	return flags, words
}

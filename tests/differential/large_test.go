package differential_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// Each part of this program would by itself pass the JVM's limit on a method or on a constant.
func TestALargeProgramInJava(t *testing.T) {
	t.Parallel()
	var chain, numbers, entries strings.Builder
	for i := range 1500 {
		fmt.Fprintf(&chain, "v%d = [v%d[1], \"a\", \"b\", \"c\", \"d\", \"e\", \"f\", \"g\", \"h\", \"i\", \"j\", \"%[1]d\"]\n", i+1, i)
	}
	for i := range 9000 {
		fmt.Fprintf(&numbers, "%d, ", i)
		fmt.Fprintf(&entries, "k%d = \"%[1]d\"\n", i)
	}
	body := "config \"first\" \"string\" { default = \"x\" }\nv0 = [first, first]\n" + chain.String() +
		"resource \"shelf\" \"shop:index:Shelf\" { items = v1500 }\noutput \"shelf\" { value = shelf.items }\n"
	main := body + fmt.Sprintf(`component "part" "./part" {}
resource "long" "shop:index:Shelf" {
  label  = "${first}%s"
  prices = {
%s}
}
output "numbers" { value = [%s] }
output "inner" { value = part.shelf }
`, strings.Repeat("é😀", 20000), &entries, &numbers)
	b := newBench()
	s, err := b.interpret(t, "large", source{files: map[string]string{"main.pp": main, "part/main.pp": body}})
	require.NoError(t, err)
	b.requireWorking(t, "large", "java", []specimen{s})
}

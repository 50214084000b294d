package ecosystem

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
)

// MarshalXML returns an indented XML document.
func MarshalXML(value any) ([]byte, error) {
	body, err := xml.MarshalIndent(value, "", "  ")
	return slices.Concat([]byte(xml.Header), body, []byte("\n")), err
}

// XMLElement is a child of a document's root. Start and End are offsets around its tags.
type XMLElement struct {
	Name       string
	Start, End int
}

// XMLChildren locates the root's children and the start of its end tag, so that
// a manifest can be edited and keep all its other bytes.
func XMLChildren(document []byte) (children []XMLElement, endTag int, err error) {
	decoder := xml.NewDecoder(bytes.NewReader(document))
	// The text is UTF-8 by now, whatever it declares.
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	for inRoot := false; ; {
		start := int(decoder.InputOffset())
		token, err := decoder.Token()
		if err != nil {
			return nil, 0, err
		}
		switch token := token.(type) {
		case xml.EndElement:
			return children, start, nil
		case xml.StartElement:
			if inRoot {
				if err := decoder.Skip(); err != nil {
					return nil, 0, err
				}
				children = append(children, XMLElement{token.Name.Local, start, int(decoder.InputOffset())})
			}
			inRoot = true
		}
	}
}

// XMLFragment returns the children of a user's additions, whose root must have a given name.
func XMLFragment(additions []byte, root string) ([]XMLElement, error) {
	var document struct{ XMLName xml.Name }
	if err := xml.Unmarshal(additions, &document); err != nil || document.XMLName.Local != root {
		return nil, errors.Join(fmt.Errorf("it must be XML, with everything inside one <%s> element", root), err)
	}
	children, _, err := XMLChildren(additions)
	return children, err
}

// XMLAppend adds a last child to a document's root, on a line of its own.
func XMLAppend(document []byte, child string) ([]byte, error) {
	children, endTag, err := XMLChildren(document)
	if err != nil {
		return nil, err
	}
	head := bytes.TrimRight(document[:endTag], " \t\n")
	if len(children) == 0 && bytes.HasSuffix(head, []byte("/>")) {
		name := bytes.Fields(head[bytes.LastIndexByte(head, '<')+1 : len(head)-2])[0]
		return fmt.Appendf(nil, "%s>%s</%s>%s", head[:len(head)-2], child, name, document[endTag:]), nil
	}
	indent := []byte("\n")
	if len(children) > 0 {
		before := document[:children[len(children)-1].Start]
		indent = append(indent, before[len(bytes.TrimRight(before, " \t")):]...)
	}
	return slices.Concat(head, indent, []byte(child), document[len(head):]), nil
}

// XMLEdit replaces each child of the root that has a name by what change makes of it. Nil removes the child.
func XMLEdit(document []byte, name string, change func(child []byte) ([]byte, error)) ([]byte, error) {
	children, _, err := XMLChildren(document)
	if err != nil {
		return nil, err
	}
	for _, child := range slices.Backward(children) {
		if child.Name != name {
			continue
		}
		changed, err := change(document[child.Start:child.End])
		if err != nil {
			return nil, err
		}
		before := document[:child.Start]
		if changed == nil {
			before = bytes.TrimRight(before, " \t\n")
		}
		document = slices.Concat(before, changed, document[child.End:])
	}
	return document, nil
}

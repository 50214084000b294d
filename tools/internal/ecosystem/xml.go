package ecosystem

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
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
		return nil, errors.Join(fmt.Errorf("it must be XML, with all inside one <%s>", root), err)
	}
	children, _, err := XMLChildren(additions)
	return children, err
}

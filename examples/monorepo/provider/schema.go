package main

import (
	"context"
	"encoding/json"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
)

type object = map[string]any

var fileProperties = object{
	"path":    object{"type": "string", "description": "Where the file is."},
	"content": object{"type": "string", "description": "The file's text."},
}

func (provider) GetSchema(context.Context, *pulumirpc.GetSchemaRequest) (*pulumirpc.GetSchemaResponse, error) {
	schema, err := json.Marshal(object{
		"name":        "disk",
		"version":     version,
		"description": "Manages local files.",
		"meta":        object{"supportPack": true},
		"resources": object{
			"disk:fs:File": object{
				"description":     "A text file on the machine that runs Pulumi.",
				"inputProperties": fileProperties,
				"requiredInputs":  []string{"path", "content"},
				"properties":      fileProperties,
				"required":        []string{"path", "content"},
			},
		},
	})
	return &pulumirpc.GetSchemaResponse{Schema: string(schema)}, err
}

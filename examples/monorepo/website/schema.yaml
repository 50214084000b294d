name: website
version: 0.3.0
description: Components that are built from the disk package.
meta:
  supportPack: true
resources:
  website:index:Page:
    description: A web page, kept in a file.
    isComponent: true
    inputProperties:
      title:
        type: string
      stylesheet:
        $ref: /disk/v1.0.0/schema.json#/resources/disk:fs:File
    requiredInputs: [title]
    properties:
      url:
        type: string
    required: [url]

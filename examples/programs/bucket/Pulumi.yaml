name: bucket
description: A static web site in a storage bucket.

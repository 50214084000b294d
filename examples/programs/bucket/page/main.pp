config "bucketName" "string" {}

resource "object" "gcp:storage/bucketObject:BucketObject" {
  bucket = bucketName
  source = fileAsset("www/index.html")
}

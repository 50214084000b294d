resource "bucket" "gcp:storage/bucket:Bucket" {
  location = "EU"
  website = {
    mainPageSuffix = "index.html"
  }
}

component "home" "./page" {
  bucketName = bucket.name
}

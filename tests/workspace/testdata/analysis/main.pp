output "greeting" { value = "hello" }

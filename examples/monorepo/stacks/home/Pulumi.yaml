name: home
runtime: go

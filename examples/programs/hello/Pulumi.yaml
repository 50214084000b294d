name: hello
runtime: nodejs

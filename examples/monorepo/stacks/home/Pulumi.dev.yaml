config:
  home:title: Welcome

config:
  deploy_yaml:greeting: Hello

// labels: ["small"]
component "plain" "./tiered" {}

name: site
description: A web site's certificate.

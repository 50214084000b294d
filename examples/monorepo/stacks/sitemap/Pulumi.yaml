name: sitemap
runtime: nodejs

name: own
runtime: python

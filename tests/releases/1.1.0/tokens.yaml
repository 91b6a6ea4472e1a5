# Named tokens for `heel serve --tokens`. `heel token` rewrites this file.
format: 1
tokens:
  - name: ada
    scope: staff
    sha256: c0eaf2e6435658e8c67bf45bdf128e1eb4298e4e893e622951cb6092d4740102

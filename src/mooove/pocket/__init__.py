"""The tables inside a browser, with no server; and the build of that site."""

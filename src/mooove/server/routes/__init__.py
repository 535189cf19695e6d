"""The HTTP routes, a file for each part of docs/http.md."""

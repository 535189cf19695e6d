"""Tables, seats, storage, HTTP and WebSocket. The protocol is in docs/http.md."""

"""HTTP and WebSocket: who is asking, what they may do, and the routes."""

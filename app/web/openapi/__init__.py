"""The OpenAPI document, which is made from the routes and the game’s own models."""

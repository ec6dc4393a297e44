"""What the balance reports of all games share: their types and their statistics."""

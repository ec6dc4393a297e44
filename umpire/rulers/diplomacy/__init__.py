"""What Rulers send each other: letters, Treaties, Exchanges and Agents."""

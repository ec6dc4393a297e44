"""Small pieces of English, and the labels of fields."""

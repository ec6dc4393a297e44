"""What the hall is told in hindsight: the bulletin and the debrief."""

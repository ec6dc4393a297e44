"""What is done with a game besides playing it. Routes and commands both call these."""

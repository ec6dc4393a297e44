"""The bots of Urr: a team's, a table's and the umpires'."""

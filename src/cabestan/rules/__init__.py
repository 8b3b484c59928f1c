"""The two rule sets as pure phases, which ask for dice and never roll."""

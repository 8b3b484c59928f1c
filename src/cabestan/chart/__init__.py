"""Ports, the sea graph, winds and hazards: how long and how hard a crossing is."""

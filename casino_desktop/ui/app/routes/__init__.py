"""The ways into each room. A room is loaded here, when it is first entered, which keeps the launch quick."""

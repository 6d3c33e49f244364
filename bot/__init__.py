"""The Discord bot and its terminal front door. Nothing here is a public Python API."""

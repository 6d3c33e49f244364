"""The Discord front door: `oddsmith serve`."""

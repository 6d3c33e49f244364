"""The chances of many decks at once, in floating point, to rule out those that clearly lose.

No figure from here is ever shown. It loads NumPy, so only a large search imports it.
"""

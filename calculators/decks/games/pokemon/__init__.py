"""The Pokémon Trading Card Game."""

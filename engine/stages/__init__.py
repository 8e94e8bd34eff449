"""The stages of a deal. Each is a paragraph of the rule book, and rules list the ones they have."""

"""An offline desktop companion for tabletop mecha RPGs."""

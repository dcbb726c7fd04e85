from robocompanion.files.markup import dressed
from robocompanion.files.stat_blocks import joined_blocks


def marked_up(game, sheets, style):
    """Stat blocks as they are copied for a post, but without their totals."""
    return joined_blocks(game, (dressed(game.stat_block.write(sheet), style) for sheet in sheets))

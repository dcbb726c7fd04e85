"""Multi-Lock: missile volleys split over many targets, and the ways to shoot them down."""

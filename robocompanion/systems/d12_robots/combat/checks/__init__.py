"""All that a robot can be asked to do at any moment, in a fight or outside one."""

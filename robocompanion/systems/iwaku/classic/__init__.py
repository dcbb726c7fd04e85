"""What is particular to the classic edition. All else it shares with the current one."""

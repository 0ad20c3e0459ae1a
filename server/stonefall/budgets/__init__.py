"""What one client may use of the server, and who is charged for the work that is running."""

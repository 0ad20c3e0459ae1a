"""Its one route takes no body, and answers as a new room does."""

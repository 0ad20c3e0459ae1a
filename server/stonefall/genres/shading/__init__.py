"""What the shading genres share: connection, group sizes, clue removal, grading and drawing."""

"""What the Kaleidoscope genres share: connection, digits, clue removal, grading and drawing."""

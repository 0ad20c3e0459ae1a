"""What genres share: logic for clingo, digits, regions and clue removal."""

"""Cairo Pentagonal Kurotto."""

"""Making, finding and entering rooms."""

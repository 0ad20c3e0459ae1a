"""What a setter is told about a chart that they are drawing. Slow: a server runs it in workers."""

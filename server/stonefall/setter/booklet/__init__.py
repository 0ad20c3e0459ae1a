"""Charts as a PDF booklet. Slow: a server makes one in a worker."""

"""The rooms open in this process: commit, follow, fan out."""

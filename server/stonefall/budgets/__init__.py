"""What one client may use of the server, and who is charged for the work that is running.

A client is made to wait only before its work begins: a request at the `Door`, and a socket's message in its
`Pacer`. Work that has begun is charged and never paused, so it may hold any lock that others wait for.
"""

"""What each station may see. Secrets leave through here and through the log's lines, and only so.

A view is built from named fields, never by taking fields away from the state.
"""
